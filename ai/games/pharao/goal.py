"""The goal of a puzzle in Oh, Pharao!: to have the most points in one's own standing pyramids."""

from cardhall.ai.games.pharao.key import key
from cardhall.ai.search.goal import Goal
from cardhall.engine import Action
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.actions import Build
from cardhall.engine.games.pharao.building import builds
from cardhall.engine.games.pharao.cards import TAX
from cardhall.engine.games.pharao.state import PharaoState


def _standing(start: PharaoState, now: PharaoState) -> int:
    return sum(pyramid.points for pyramid in now.pyramids[start.turn] if pyramid)


def _steps(state: PharaoState, too_many: int) -> list[Action]:
    steps: list[Action] = [*legality.swaps(state)]
    for site in legality.building_sites(state):
        old = state.pyramids[state.turn][site]
        steps += [Build(site, pyramid) for pyramid in builds(old, state.held, too_many)]
    return steps


def _is_certain(state: PharaoState) -> bool:
    """Tells whether the turn's card is taken, and no Thief, Tax or trade can bring another."""
    gambles = state.held[TAX.order] or legality.thefts(state) or legality.may_offer(state)
    return state.phase == "act" and not gambles


GOAL = Goal(
    achieved=_standing,
    steps=_steps,
    key=lambda state: key(state, state),
    ending=frozenset({"end", "discard"}),
    grades=(0, 2, 4, 6, 8),
    is_certain=_is_certain,
)
