"""The greedy policy for Oh, Pharao! All bots are measured against it, so it must never change."""

from functools import lru_cache
from operator import itemgetter
from typing import Final

from cardhall.ai.games.pharao.builds import best_build, best_keep, best_points
from cardhall.engine import Action
from cardhall.engine.core.card import in_order
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import (
    JOKER,
    NUMBERS,
    PHARAOH,
    TAX,
    THIEF,
    Card,
    Counts,
    size_of,
)
from cardhall.engine.games.pharao.legality import Table
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import DIE_SIDES, HAND_SIZE

_NUMBER_CARDS: Final = list(NUMBERS.values())
_SPECIALS_LEAST_MISSED_FIRST: Final = [PHARAOH, THIEF, TAX, JOKER]
_FIRST: Final = itemgetter(0)


def greedy(table: Table) -> Action:
    """Returns the action with the best immediate gain for the seat to move."""
    phase = table.phase
    if phase == "act":
        return _act(table)
    if phase == "start":
        return _start(table)
    if phase == "defend":
        return act.DEFEND if table.held[PHARAOH.order] else act.ALLOW
    if phase == "repair":
        return act.Keep(best_keep(legality.broken_pyramid(table)))
    if phase == "trade":
        # Playouts never trade. The bots answer offers with `trading.bargain` instead.
        return act.DECLINE
    return act.DISCARDS[spare_cards(table.held)[0]]


def _start(table: Table) -> Action:
    if sites := legality.scorable_sites(table):
        if len(sites) == 1:
            return act.SCORES[sites[0]]
        worth = [legality.pyramid_at(table, table.to_move, site).points for site in sites]
        return act.SCORES[sites[worth.index(max(worth))]]
    hand = table.held.copy()
    best, choice = best_points(table, hand), None
    for card in reversed(in_order(table.display)):
        kind = card.order
        if kind <= JOKER.order:
            hand[kind] += 1
            points = best_points(table, hand)
            hand[kind] -= 1
            if points > best:
                best, choice = points, card
    return act.TAKES[choice] if choice else act.DRAW


def _act(table: Table) -> Action:
    hand = table.held
    if hand[TAX.order]:
        return act.COLLECT
    if hand[THIEF.order] and (thefts := worst_thefts(table)):
        return thefts[0]
    if swaps := legality.swaps(table):
        return swaps[0]
    own = table.pyramids[table.to_move]
    for site in legality.building_sites(table):
        if pyramid := best_build(own[site], hand):
            return act.Build(site, pyramid)
    return act.DISCARDS[spare_cards(hand)[0]] if size_of(hand) > HAND_SIZE else act.END


def worst_thefts(table: Table) -> list[act.Thief]:
    """Lists the most harmful theft from each opponent's pyramid, the most valuable first."""
    if not table.held[THIEF.order]:
        return []
    found: list[tuple[int, act.Thief]] = []
    for seat in opponents(table.to_move, table.players):
        for site, pyramid in enumerate(table.pyramids[seat]):
            if pyramid and (stake := _stake(table, pyramid)):
                _, value, joker = worst_theft(pyramid, table.rules.collapse == "partial")
                found.append((stake, act.Thief(seat, site, value, joker)))
    if len(found) > 1:
        found.sort(key=_FIRST, reverse=True)
    return [theft for _, theft in found]


@lru_cache(4096)
def worst_theft(pyramid: Pyramid, partial: bool) -> tuple[int, int, bool]:
    """Finds the theft that leaves a pyramid the fewest points, and among those the highest.

    Returns the points that are left, the stolen card's value, and whether that card is a joker.
    """
    worst = pyramid.points, 0, False
    for value, joker in legality.loot(pyramid):
        left = _points_left(pyramid.without(value, joker), partial)
        if left <= worst[0]:
            worst = left, value, joker
    return worst


def _stake(table: Table, pyramid: Pyramid) -> int:
    """Returns a pyramid's points, times the sides of any die on which a theft succeeds."""
    return pyramid.points * max(0, DIE_SIDES + 1 - pyramid.levels if table.rules.thief_die else 1)


def _points_left(rest: Pyramid, partial: bool) -> int:
    if not rest.flaw():
        return rest.points
    kept = best_keep(rest) if partial else None
    return kept.points if kept else 0


def spare_cards(hand: Counts) -> list[Card]:
    """Lists the kinds of card in a hand, in the order in which to discard them."""
    numbers = [card for card in _NUMBER_CARDS if hand[card.order]]
    numbers.sort(key=lambda card: hand[card.order])
    return numbers + [card for card in _SPECIALS_LEAST_MISSED_FIRST if hand[card.order]]
