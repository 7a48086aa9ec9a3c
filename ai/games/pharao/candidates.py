"""The actions that a search tries in Oh, Pharao!"""

from collections.abc import Collection
from typing import Final, final

from cardhall.ai.games.pharao.builds import best_points, narrowest, spans, widest
from cardhall.ai.games.pharao.greedy import greedy, spare_cards, worst_thefts
from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.building import builds
from cardhall.engine.games.pharao.cards import JOKER, TAX, THIEF, size_of
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import DIE_SIDES, HAND_SIZE
from cardhall.engine.games.pharao.state import PharaoState

SHORTCUTS: Final = {
    "tax_first": "A Tax is always played, and at once.",
    "swap_first": "The first possible swap for a joker is always made, and at once.",
    "few_thefts": "Only the two most harmful thefts are tried, and the one that helps to build.",
    "one_more_theft": "After a theft, only the most harmful further one is tried.",
    "few_spans": "Only the three builds with the most points are tried on each site.",
    "two_widths": "A pyramid is built only at its narrowest and at its widest.",
    "few_discards": "Only the cards that are easiest to spare are discarded before the last one.",
    "fixed_order": "A turn always goes: special cards, site a, site b, discards.",
}
"""The ways in which a search may leave out legal actions. `master` takes all of them."""
KEPT_SHORTCUTS: Final = ("few_discards", "fixed_order")
"""The shortcuts that `grandmaster` takes, since they cost little for the time that they save."""

_SPANS_PER_SITE: Final = 3
_FEW_SPANS: Final = 2
_HARMFUL_THEFTS: Final = 2
_FEW_DISCARDS: Final = 2
_MOST_BUILDS: Final = 40
"""The most builds of any width that are tried on a site. A large hand allows thousands."""


@final
class Shortlist:
    """A source of the actions that a search with a network tries, given its shortcuts."""

    def __init__(self, shortcuts: Collection[str]) -> None:
        self._tax_first = "tax_first" in shortcuts
        self._swap_first = "swap_first" in shortcuts
        self._few_thefts = "few_thefts" in shortcuts
        self._one_more_theft = "one_more_theft" in shortcuts
        self._few_spans = "few_spans" in shortcuts
        self._two_widths = "two_widths" in shortcuts
        self._few_discards = "few_discards" in shortcuts
        self._fixed_order = "fixed_order" in shortcuts

    def candidates(self, state: PharaoState, last: Action | None) -> list[Action]:
        """Lists the actions that a search should try, given the `last` one that it took."""
        if state.phase == "start":
            return _openings(state)
        if state.phase == "discard":
            return _discards(state, last, self._few_discards)
        if state.phase != "act":
            return state.legal_actions()
        if self._tax_first and state.held[TAX.order]:
            return [act.COLLECT]
        swaps = legality.swaps(state)
        if self._swap_first and swaps:
            return [swaps[0]]
        built = last.site if self._fixed_order and isinstance(last, act.Build) else -1
        actions: list[Action] = []
        if built < 0:
            if state.held[TAX.order]:
                actions.append(act.COLLECT)
            actions += swaps
            if state.held[THIEF.order]:
                actions += self._thefts(state, last)
        for site in legality.building_sites(state):
            if site > built:
                for pyramid in self._builds(state, site):
                    actions.append(act.Build(site, pyramid))
        if size_of(state.held) <= HAND_SIZE:
            actions.append(act.END)
        if legality.may_discard(state):
            actions += _discards(state, last, self._few_discards)
        return actions

    def _thefts(self, state: PharaoState, last: Action | None) -> list[act.Thief]:
        harmful = worst_thefts(state)
        if self._one_more_theft and isinstance(last, act.Thief):
            return harmful[:1]
        if self._few_thefts:
            return _with_most_useful(state, harmful[:_HARMFUL_THEFTS])
        # The harmful ones come first, since a search that runs out of nodes ends lines greedily.
        return harmful + [theft for theft in legality.thefts(state) if theft not in harmful]

    def _builds(self, state: PharaoState, site: int) -> list[Pyramid]:
        """Lists a site's pyramids, first the best at their narrowest and at their widest.

        A narrow pyramid keeps cards in hand. A wide one withstands a thief, and makes room in the
        hand for new cards.
        """
        old, hand = state.pyramids[state.turn][site], state.held
        best = sorted(spans(old, hand), reverse=True)
        if self._few_spans:
            best = best[:_SPANS_PER_SITE]
        narrow = [narrowest(old, hand, span) for span in best]
        found = narrow.copy()
        for pyramid in [*narrow, old] if old else narrow:
            wide = widest(old, hand, pyramid)
            if wide != pyramid:
                found.append(wide)
        if not self._two_widths:
            covered = [(pyramid.base, pyramid.top) for pyramid in found]
            for pyramid in builds(old, hand, _MOST_BUILDS):
                if pyramid not in found and (pyramid.base, pyramid.top) in covered:
                    found.append(pyramid)
        return found


WIDE: Final = Shortlist(KEPT_SHORTCUTS)
"""The source of the actions that `grandmaster` tries."""


def graph_candidates(state: PharaoState, last: Action | None) -> list[Action]:
    """Lists the actions that `grandmaster` tries, except thefts that no roll of the die allows.

    The luck of a few playouts could make such a theft look better than keeping the Thief.
    """
    return [action for action in WIDE.candidates(state, last) if not _must_fail(state, action)]


def _must_fail(state: PharaoState, action: Action) -> bool:
    if not (isinstance(action, act.Thief) and state.rules.thief_die):
        return False
    return legality.pyramid_at(state, action.seat, action.site).levels > DIE_SIDES


def quick_candidates(state: PharaoState, last: Action | None) -> list[Action]:
    """Lists the few actions that differ in ways that simple features or playouts can tell."""
    if state.phase == "start":
        return _openings(state)
    if state.phase != "act":
        return state.legal_actions() if state.phase == "trade" else [greedy(state)]
    if state.held[TAX.order]:
        return [act.COLLECT]
    if swaps := legality.swaps(state):
        return [swaps[0]]
    built = last.site if isinstance(last, act.Build) else -1
    actions: list[Action] = []
    if built < 0:
        actions += worst_thefts(state)[:_HARMFUL_THEFTS]
    for site in legality.building_sites(state):
        if site > built:
            old = state.pyramids[state.turn][site]
            for span in sorted(spans(old, state.held), reverse=True)[:_FEW_SPANS]:
                actions.append(act.Build(site, narrowest(old, state.held, span)))
    if size_of(state.held) <= HAND_SIZE:
        actions.append(act.END)
    if legality.may_discard(state):
        actions += _discards(state, last, True)[:_FEW_DISCARDS]
    return actions


def ends_turn(state: PharaoState, action: Action) -> bool:
    if isinstance(action, act.Discard):
        return size_of(state.held) <= HAND_SIZE + 1
    return isinstance(action, act.End)


def _openings(state: PharaoState) -> list[Action]:
    """Lists all actions at the start of a turn, with the takes before the draw.

    Each position is valued only once. Drawing a card reaches the same position as taking it from
    the display, but in fewer samples.
    """
    return state.legal_actions()[::-1]


def _with_most_useful(state: PharaoState, thefts: list[act.Thief]) -> list[act.Thief]:
    """Adds to some thefts the one that helps most to build, if any helps."""
    hand = state.held.copy()
    best, choice = best_points(state, hand), None
    for theft in legality.thefts(state):
        kind = JOKER.order if theft.joker else theft.value
        hand[kind] += 1
        points = best_points(state, hand) + (1 if theft.joker else 0)  # a joker wins a tie
        hand[kind] -= 1
        if points > best:
            best, choice = points, theft
    return thefts if choice is None or choice in thefts else [*thefts, choice]


def _discards(state: PharaoState, last: Action | None, few: bool) -> list[Action]:
    """Lists the discards that a search should try.

    If `few` is set, it tries every number card only if the discard is its first action or ends the
    turn. In between it tries the cards that are easiest to spare, or a large hand would take long.
    """
    cards, excess = spare_cards(state.held), size_of(state.held) - HAND_SIZE
    if not few:
        return [act.DISCARDS[card] for card in cards]
    if last is not None and excess != 1:
        cards = cards[: 1 if excess > _FEW_DISCARDS else _FEW_DISCARDS]
    return [act.DISCARDS[card] for card in cards if card.number or card is cards[0]]
