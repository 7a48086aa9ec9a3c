"""The actions that a search tries in Oh, Pharao!"""

from typing import Final

from cardhall.ai.games.pharao.builds import best_points, narrowest, spans, widest
from cardhall.ai.games.pharao.greedy import greedy, spare_cards, worst_thefts
from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, TAX, THIEF
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import HAND_SIZE
from cardhall.engine.games.pharao.state import PharaoState

_SPANS_PER_SITE: Final = 3
_FEW_SPANS: Final = 2
_HARMFUL_THEFTS: Final = 2
_FEW_DISCARDS: Final = 2


def candidates(state: PharaoState, thorough: bool, last: Action | None) -> list[Action]:
    """Lists the actions that a search should try, given the `last` one that it took.

    To avoid trying every order, a turn always goes: taxes, joker swaps, thefts, building on site a,
    building on site b, discards.
    """
    if state.phase == "start":
        # The list is reversed to put the takes before the draw. Each position is valued only once.
        # Drawing a card reaches the same position as taking it from the display, but in fewer
        # samples.
        return state.legal_actions()[::-1]
    if state.phase == "discard":
        return _discards(state, last) if thorough else [greedy(state)]
    if state.phase != "act":
        return state.legal_actions() if thorough or state.phase == "trade" else [greedy(state)]
    # It never hurts to play a Tax or to swap for a joker first.
    if state.held[TAX]:
        return [act.COLLECT]
    if swaps := legality.swaps(state):
        return [swaps[0]]
    built = last.site if isinstance(last, act.Build) else -1
    actions: list[Action] = []
    if not thorough:
        actions += worst_thefts(state)[:_HARMFUL_THEFTS]
    elif state.held[THIEF] and built < 0:
        actions += worst_thefts(state)[:1] if isinstance(last, act.Thief) else _thefts(state)
    for site in legality.building_sites(state):
        if site > built:
            actions += [act.Build(site, pyramid) for pyramid in _builds(state, site, thorough)]
    if sum(state.held) <= HAND_SIZE:
        actions.append(act.END)
    if legality.may_discard(state):
        discards = _discards(state, last)
        actions += discards if thorough else discards[:_FEW_DISCARDS]
    return actions


def ends_turn(state: PharaoState, action: Action) -> bool:
    if isinstance(action, act.Discard):
        return sum(state.held) <= HAND_SIZE + 1
    return isinstance(action, act.End)


def _thefts(state: PharaoState) -> list[Action]:
    """Lists the thefts that hurt their victims most, and the one that helps to build most."""
    found: list[Action] = [*worst_thefts(state)[:_HARMFUL_THEFTS]]
    hand = state.held.copy()
    best, choice = best_points(state, hand), None
    for theft in legality.thefts(state):
        card = JOKER if theft.joker else theft.value
        hand[card] += 1
        points = best_points(state, hand) + (1 if theft.joker else 0)  # a joker wins a tie
        hand[card] -= 1
        if points > best:
            best, choice = points, theft
    return found if choice is None or choice in found else [*found, choice]


def _builds(state: PharaoState, site: int, thorough: bool) -> list[Pyramid]:
    """Lists a site's best pyramids at their narrowest, and if `thorough` at their widest too.

    A narrow pyramid keeps cards in hand. A wide one withstands a thief, and makes room in the hand
    for new cards.
    """
    old, hand = state.pyramids[state.turn][site], state.held
    best = sorted(spans(old, hand), reverse=True)[:_SPANS_PER_SITE]
    narrow = [narrowest(old, hand, span) for span in best]
    if not thorough:
        return narrow[:_FEW_SPANS]
    found = narrow.copy()
    for pyramid in [*narrow, old] if old else narrow:
        wide = widest(old, hand, pyramid)
        if wide != pyramid:
            found.append(wide)
    return found


def _discards(state: PharaoState, last: Action | None) -> list[Action]:
    """Lists the discards that a search should try.

    It tries every number card if the discard is its first action or ends the turn. In between it
    tries only the cards that are easiest to spare, or a large hand would take too long.
    """
    cards, excess = spare_cards(state.held), sum(state.held) - HAND_SIZE
    if last is not None and excess != 1:
        cards = cards[: 1 if excess > _FEW_DISCARDS else _FEW_DISCARDS]
    return [act.DISCARDS[card] for card in cards if card < JOKER or card is cards[0]]
