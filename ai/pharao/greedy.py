"""The greedy policy for Oh, Pharao! It is the yardstick for every bot, so it never changes."""

from cardhall.ai.pharao.builds import best_build, best_keep, best_points
from cardhall.engine import Action
from cardhall.engine.pharao import actions as act
from cardhall.engine.pharao import legality
from cardhall.engine.pharao.cards import JOKER, NUMBERS, PHARAOH, TAX, THIEF, Card, Counts
from cardhall.engine.pharao.legality import Table
from cardhall.engine.pharao.pyramid import Pyramid
from cardhall.engine.pharao.rules import DIE_SIDES, HAND_SIZE

_SPECIALS_LEAST_MISSED_FIRST = (PHARAOH, THIEF, TAX, JOKER)


def greedy(table: Table) -> Action:
    phase = table.phase
    if phase == "act":
        return _act(table)
    if phase == "start":
        return _start(table)
    if phase == "defend":
        return act.DEFEND if table.held[PHARAOH] else act.ALLOW
    if phase == "repair":
        return act.Keep(best_keep(legality.broken_pyramid(table)))
    if phase == "trade":
        return act.DECLINE  # in a playout; the bots themselves bargain
    return act.Discard(spare_cards(table.held)[0])


def _start(table: Table) -> Action:
    if sites := legality.scorable_sites(table):
        worth = [legality.pyramid_at(table, table.to_move, site).points for site in sites]
        return act.Score(sites[worth.index(max(worth))])
    hand = list(table.held)
    best, choice = best_points(table, hand), None
    for card in sorted(table.display, reverse=True):
        if card <= JOKER:
            hand[card] += 1
            points = best_points(table, hand)
            hand[card] -= 1
            if points > best:
                best, choice = points, card
    return act.Take(choice) if choice else act.DRAW


def _act(table: Table) -> Action:
    hand = table.held
    if hand[TAX]:
        return act.COLLECT
    if hand[THIEF] and (thefts := worst_thefts(table)):
        return thefts[0]
    if swaps := legality.swaps(table):
        return swaps[0]
    own = table.pyramids[table.to_move]
    for site in legality.building_sites(table):
        if pyramid := best_build(own[site], hand):
            return act.Build(site, pyramid)
    return act.Discard(spare_cards(hand)[0]) if sum(hand) > HAND_SIZE else act.END


def worst_thefts(table: Table) -> list[act.Thief]:
    """For each opponent's pyramid, the most valuable first, the theft that hurts it most."""
    worst: dict[tuple[int, int], tuple[tuple[int, int, bool], act.Thief]] = {}
    for theft in legality.thefts(table):
        harm = (-_points_left(table, theft), theft.value, theft.joker)
        place = theft.seat, theft.site
        if place not in worst or harm > worst[place][0]:
            worst[place] = harm, theft
    stakes = {place: _stake(table, legality.pyramid_at(table, *place)) for place in worst}
    return [worst[place][1] for place in sorted(worst, key=lambda p: -stakes[p]) if stakes[place]]


def _stake(table: Table, pyramid: Pyramid) -> int:
    """A pyramid's points, times the sides of the die with which a theft from it succeeds."""
    return pyramid.points * max(0, DIE_SIDES + 1 - pyramid.levels if table.rules.thief_die else 1)


def _points_left(table: Table, theft: act.Thief) -> int:
    rest = legality.pyramid_at(table, theft.seat, theft.site).without(theft.value, theft.joker)
    if not rest.flaw():
        return rest.points
    kept = best_keep(rest) if table.rules.collapse == "partial" else None
    return kept.points if kept else 0


def spare_cards(hand: Counts) -> list[Card]:
    """The kinds of card in hand, in the order to discard them."""
    numbers = sorted((card for card in NUMBERS.values() if hand[card]), key=hand.__getitem__)
    return numbers + [card for card in _SPECIALS_LEAST_MISSED_FIRST if hand[card]]
