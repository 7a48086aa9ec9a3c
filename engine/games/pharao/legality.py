"""Lists the legal actions of Oh, Pharao!, and explains why any other action is illegal."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, Final, TypeAlias

from cardhall.engine.core.action import Action
from cardhall.engine.core.errors import not_held
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao.building import NO_LIMIT, builds, keeps
from cardhall.engine.games.pharao.cards import (
    KINDS,
    NUMBERS,
    PHARAOH,
    TAX,
    THIEF,
    Card,
    size_of,
)
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.reasons import PharaoReason
from cardhall.engine.games.pharao.rules import (
    FORCED_SCORING_CARDS,
    HAND_SIZE,
    OFFERS_PER_TURN,
    SITES,
)

if TYPE_CHECKING:
    from cardhall.engine.games.pharao.board import Board
    from cardhall.engine.games.pharao.view import PharaoView

Table: TypeAlias = "Board | PharaoView"
"""Either a full state or the view of the seat to move. Functions that take one may use only the
fields that both have, which mypy checks, so they cannot read a hidden card."""

_DISCARDS: Final = [act.DISCARDS[card] for card in KINDS]
_PHASES = {
    "start": (("score", "draw", "take"), PharaoReason.TAKE_A_CARD_FIRST),
    "act": (
        ("build", "joker", "thief", "tax", "offer", "discard", "end"),
        PharaoReason.CARD_ALREADY_TAKEN,
    ),
    "discard": (("discard",), PharaoReason.DISCARD_FIRST),
    "defend": (("allow", "pharaoh"), PharaoReason.DEFEND_FIRST),
    "repair": (("keep",), PharaoReason.REPAIR_FIRST),
    "trade": (("accept", "decline"), PharaoReason.ANSWER_OFFER_FIRST),
}
"""For each phase, the kinds of action that it allows and the reason for refusing any other."""


def legal_actions(table: Table, most_builds: int = NO_LIMIT) -> list[Action]:
    """Lists the legal actions of the seat to move, with at most `most_builds` builds a site."""
    phase, pending = table.phase, table.pending
    if phase == "act":
        return _acts(table, most_builds)
    if phase == "start":
        actions: list[Action] = [act.SCORES[site] for site in scorable_sites(table)]
        if not forced_sites(table):
            actions.append(act.DRAW)
            display = list(table.display)
            for index, card in enumerate(display):
                if not _occurs_before(display, index):
                    actions.append(act.TAKES[card])
        return actions
    if phase == "defend":
        return [act.ALLOW, act.DEFEND] if table.held[PHARAOH.order] else [act.ALLOW]
    if phase == "repair":
        return [*map(act.Keep, keeps(broken_pyramid(table))), act.Keep(None)]
    if isinstance(pending, act.Offer):
        return [act.ACCEPT, act.DECLINE] if table.held[pending.wanted.order] else [act.DECLINE]
    return list(discards(table))


def _occurs_before(cards: list[Card], index: int) -> bool:
    """Tells whether a card is a repeat. Compiled, this loop is quicker than a slice and `in`."""
    return any(cards[earlier] is cards[index] for earlier in range(index))


def _acts(table: Table, most_builds: int) -> list[Action]:
    """Lists the legal actions of the phase `act`, which follows drawing or taking a card."""
    held, own = table.held, table.pyramids[table.to_move]
    actions: list[Action] = []
    for site in building_sites(table):
        for new in builds(own[site], held, most_builds):
            actions.append(act.Build(site, new))
    actions += swaps(table)
    # `thefts` and `offers` check this too, but a call that makes an empty list costs time.
    if held[THIEF.order]:
        actions += thefts(table)
    if held[TAX.order]:
        actions.append(act.COLLECT)
    if may_offer(table):
        actions += offers(table)
    actions += discards(table)
    if size_of(held) <= HAND_SIZE:
        actions.append(act.END)
    return actions


def may_score(table: Table) -> bool:
    return table.scored < (2 if table.rules.score_both else 1)


def forced_sites(table: Table) -> list[int]:
    """Lists the sites whose pyramids are so large that the rules force the player to score."""
    if not table.rules.forced_scoring or not may_score(table):
        return []
    own = table.pyramids[table.to_move]
    return [
        site for site, pyramid in enumerate(own) if pyramid and pyramid.size >= FORCED_SCORING_CARDS
    ]


def scorable_sites(table: Table) -> list[int]:
    if not may_score(table):
        return []
    own = table.pyramids[table.to_move]
    return forced_sites(table) or [
        site for site in range(len(own)) if (pyramid := own[site]) and worth(table, pyramid)
    ]


def worth(table: Table, pyramid: Pyramid) -> int:
    """Returns the points that scoring a pyramid would give now."""
    too_low = pyramid.levels < 3 and table.rules.needs_three_levels(table.overseer)
    return 0 if too_low else pyramid.points


def building_sites(table: Table) -> tuple[int, ...]:
    """Returns the sites where the seat to move may grow a pyramid or start a new one."""
    own = table.pyramids[table.to_move]
    first, second = own[0], own[1]
    may_own_two = table.overseer >= table.rules.two_pyramids_from
    if first:
        return (0, 1) if second or may_own_two else (0,)
    if second:
        return (0, 1) if may_own_two else (1,)
    return (0,)


def swaps(table: Table) -> list[act.Swap]:
    found = []
    for seat in range(table.players):
        own = table.pyramids[seat]
        for site in range(len(own)):
            if (pyramid := own[site]) and pyramid.has_joker:
                for value in range(pyramid.base, pyramid.top + 1):
                    if pyramid.level(value)[1] and table.held[value]:
                        found.append(act.Swap(seat, site, value))
    return found


def thefts(table: Table) -> list[act.Thief]:
    if not table.held[THIEF.order]:
        return []
    return [
        act.Thief(seat, site, value, joker)
        for seat in opponents(table.to_move, table.players)
        for site, pyramid in enumerate(table.pyramids[seat])
        if pyramid
        for value, joker in loot(pyramid)
    ]


def loot(pyramid: Pyramid) -> list[tuple[int, bool]]:
    """Lists the cards that a thief can take from a pyramid, each as (value, is a joker)."""
    found = []
    for value in range(pyramid.base, pyramid.top + 1):
        numbers, jokers = pyramid.level(value)
        if numbers:
            found.append((value, False))
        if jokers:
            found.append((value, True))
    return found


def may_offer(table: Table) -> bool:
    return table.rules.trading and table.offers < OFFERS_PER_TURN


def offers(table: Table) -> list[act.Offer]:
    if not may_offer(table):
        return []
    kinds = [card for card in KINDS if table.held[card.order]]
    return [
        act.Offer(seat, cards, wanted)
        for seat in opponents(table.to_move, table.players)
        for size in (1, 2)
        for cards in combinations_with_replacement(kinds, size)
        if cards.count(cards[0]) <= table.held[cards[0].order]
        for wanted in KINDS
        if wanted not in cards
    ]


def may_discard(table: Table) -> bool:
    return table.rules.spare_discard or size_of(table.held) > HAND_SIZE


def discards(table: Table) -> list[act.Discard]:
    if not may_discard(table):
        return []
    held = table.held
    return [discard for index, discard in enumerate(_DISCARDS) if held[index + 1]]


def broken_pyramid(table: Table) -> Pyramid:
    """Returns what is left of the robbed pyramid, during the phase `repair`."""
    assert isinstance(table.pending, act.Thief)
    return pyramid_at(table, table.pending.seat, table.pending.site)


def pyramid_at(table: Table, seat: int, site: int) -> Pyramid:
    _check_seat(table, seat)
    pyramid = table.pyramids[seat][site]
    if pyramid is None:
        raise PharaoReason.EMPTY_SITE.refusal(site=f"{seat}{SITES[site]}")
    return pyramid


def check(table: Table, action: Action) -> None:
    """Raises IllegalAction, with the reason, unless the seat to move may take this action."""
    kinds, reminder = _PHASES[table.phase]
    if action.kind == "score" and table.phase == "act":
        raise PharaoReason.LATE_SCORE.refusal()
    if action.kind not in kinds:
        raise reminder.refusal()
    if table.phase == "start":
        _check_start(table, action)
    match action:
        case act.Build(site, pyramid):
            _check_build(table, site, pyramid)
        case act.Swap(seat, site, value):
            if not pyramid_at(table, seat, site).level(value)[1]:
                raise PharaoReason.NO_JOKER_TO_SWAP.refusal(value=value)
            _check_held(table, [NUMBERS[value]])
        case act.Thief():
            _check_held(table, [THIEF])
            check_victim(table, table.to_move, action)
        case act.Tax():
            _check_held(table, [TAX])
        case act.Defend():
            _check_held(table, [PHARAOH])
        case act.Discard(card):
            if not may_discard(table):
                raise PharaoReason.NEEDLESS_DISCARD.refusal()
            _check_held(table, [card])
        case act.End() if size_of(table.held) > HAND_SIZE:
            raise PharaoReason.HAND_TOO_LARGE.refusal()
        case act.Keep(pyramid) if pyramid and not broken_pyramid(table).contains(pyramid):
            raise PharaoReason.KEEPS_OTHER_CARDS.refusal()
        case act.Offer():
            _check_offer(table, action)
        case act.Accept() if isinstance(table.pending, act.Offer):
            _check_held(table, [table.pending.wanted])


def check_victim(table: Table, thief: int, theft: act.Thief) -> None:
    """Raises IllegalAction unless a theft names a card that is in an opponent's pyramid."""
    if theft.seat == thief:
        raise PharaoReason.ROBS_ITSELF.refusal()
    numbers, jokers = pyramid_at(table, theft.seat, theft.site).level(theft.value)
    if not (jokers if theft.joker else numbers):
        reason = PharaoReason.NO_JOKER_TO_STEAL if theft.joker else PharaoReason.NO_NUMBER_TO_STEAL
        raise reason.refusal(value=theft.value)


def _check_start(table: Table, action: Action) -> None:
    forced = forced_sites(table)
    if forced and not (isinstance(action, act.Score) and action.site in forced):
        raise PharaoReason.MUST_SCORE.refusal(cards=FORCED_SCORING_CARDS)
    if isinstance(action, act.Take) and action.card not in table.display:
        raise PharaoReason.NOT_ON_DISPLAY.refusal(card=action.card)
    if isinstance(action, act.Score) and action.site not in scorable_sites(table):
        if not table.pyramids[table.to_move][action.site]:
            raise PharaoReason.NOTHING_TO_SCORE.refusal(site=SITES[action.site])
        if not may_score(table):
            raise PharaoReason.ALREADY_SCORED.refusal()
        raise PharaoReason.TOO_LOW_TO_SCORE.refusal(field=table.rules.three_levels_from)


def _check_build(table: Table, site: int, pyramid: Pyramid) -> None:
    own = table.pyramids[table.to_move]
    if site not in building_sites(table):
        if not any(own):
            raise PharaoReason.FIRST_SITE_FREE.refusal()
        raise PharaoReason.SECOND_PYRAMID_TOO_EARLY.refusal(field=table.rules.two_pyramids_from)
    old = own[site]
    if old and not pyramid.contains(old):
        raise PharaoReason.MOVES_BUILT_CARDS.refusal(pyramid=old)
    if pyramid == old:
        raise PharaoReason.BUILDS_NOTHING.refusal()
    _check_held(table, pyramid.beyond(old))


def _check_offer(table: Table, offer: act.Offer) -> None:
    if not table.rules.trading:
        raise PharaoReason.NO_TRADING.refusal()
    if not may_offer(table):
        raise PharaoReason.TOO_MANY_OFFERS.refusal(most=OFFERS_PER_TURN)
    _check_seat(table, offer.seat)
    if offer.seat == table.to_move:
        raise PharaoReason.OFFER_TO_ITSELF.refusal()
    if len(offer.cards) not in (1, 2):
        raise PharaoReason.OFFER_SIZE.refusal()
    if offer.wanted in offer.cards:
        raise PharaoReason.WANTS_OFFERED_CARD.refusal()
    _check_held(table, offer.cards)


def _check_seat(table: Table, seat: int) -> None:
    if seat >= table.players:
        raise PharaoReason.UNKNOWN_SEAT.refusal(seat=seat)


def _check_held(table: Table, cards: Sequence[Card]) -> None:
    for card in cards:
        held = table.held[card.order]
        if held < cards.count(card):
            raise not_held(card, held)
