"""The goal of a puzzle in Primo: to get rid of the most cards from the hand."""

from collections.abc import Hashable

from cardhall.ai.search.goal import Goal
from cardhall.engine import Action
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import BARE_TOP, TAKES
from cardhall.engine.games.primo.cards import TAKE, TOP
from cardhall.engine.games.primo.state import PrimoState


def _shed(start: PrimoState, now: PrimoState) -> int:
    return len(start.hand) - len(now.hand)


def _steps(state: PrimoState, too_many: int) -> list[Action]:
    steps: list[Action] = [*legality.plays(state), *legality.tops(state), *legality.moves(state)]
    if TAKE in state.hand:
        steps += TAKES
    return [*steps, BARE_TOP] if TOP in state.hand else steps


def _key(state: PrimoState) -> Hashable:
    """Returns a value that is equal for positions from which the same cards can be shed.

    Only a row's head and end decide what fits it, and its slot matters only to a Take.
    """
    if state.rules.colours == "any":
        rows = [(row[0].number, row[-1].number) if row else (0, 0) for row in state.rows]
    else:
        rows = [(row[0].order, row[-1].order) if row else (0, 0) for row in state.rows]
    return tuple(rows if TAKE in state.hand else sorted(rows)), state.hand


GOAL = Goal(
    achieved=_shed,
    steps=_steps,
    key=_key,
    ending=frozenset({"end", "exchange"}),
    grades=(0, 4, 7, 10, 13),
    is_dull=lambda action: action == BARE_TOP,
)
