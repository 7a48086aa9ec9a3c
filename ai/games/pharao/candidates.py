"""The part of the actions of Oh, Pharao! that a search looks at."""

from collections.abc import Hashable

from cardhall.ai.games.pharao.builds import narrowest, spans
from cardhall.ai.games.pharao.greedy import greedy, spare_cards, worst_thefts
from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import TAX
from cardhall.engine.games.pharao.rules import HAND_SIZE
from cardhall.engine.games.pharao.state import PharaoState

_BUILDS_PER_SITE = 2
_THEFTS = 2
_DISCARDS = 3


def candidates(state: PharaoState) -> list[Action]:
    if state.phase in ("start", "trade"):
        return state.legal_actions()
    if state.phase != "act":
        return [greedy(state)]
    hand = state.held
    # A tax or a joker is never worse for being taken first.
    if hand[TAX]:
        return [act.COLLECT]
    if swaps := legality.swaps(state):
        return [swaps[0]]
    actions: list[Action] = [*worst_thefts(state)[:_THEFTS]]
    for site in legality.building_sites(state):
        old = state.pyramids[state.turn][site]
        best = sorted(spans(old, hand), reverse=True)[:_BUILDS_PER_SITE]
        actions += [act.Build(site, narrowest(old, hand, span)) for span in best]
    if sum(hand) > HAND_SIZE:
        return [*actions, *map(act.Discard, spare_cards(hand)[:_DISCARDS])]
    spare = spare_cards(hand)[:1] if state.rules.spare_discard else []
    return [*actions, act.END, *map(act.Discard, spare)]


def key(state: PharaoState) -> Hashable:
    return tuple(state.held), tuple(map(tuple, state.pyramids))
