"""The few builds that matter, found without listing the thousands that are legal."""

from cardhall.engine.pharao import legality
from cardhall.engine.pharao.cards import HIGHEST, JOKER, Counts
from cardhall.engine.pharao.pyramid import Pyramid, points_of

Span = tuple[int, int, int, int, int]
"""Points, minus the cards laid, minus the jokers among them, base and top: more is better."""

_NO_WIDTHS = (0,) * (HIGHEST + 1)


def spans(old: Pyramid | None, hand: Counts) -> list[Span]:
    """Each run of values that the site's pyramid can grow to cover, as narrowly as possible."""
    lowest_top, highest_base, standing = 2, HIGHEST, _NO_WIDTHS
    if old:
        lowest_top, highest_base = old.top, old.base
        standing = (0,) * old.base + old.widths + _NO_WIDTHS
    spare = hand[JOKER]
    found = []
    for top in range(lowest_top, HIGHEST + 1):
        width = laid = jokers = 0
        for value in range(top, 0, -1):
            width += 1
            missing = width - standing[value]
            if missing > 0:
                laid += missing
                if missing > hand[value]:
                    jokers += missing - hand[value]
                    if jokers > spare:
                        break
            else:
                width = standing[value]
            if value < top and value <= highest_base and laid > (0 if old else jokers):
                found.append((points_of(value, top), -laid, -jokers, value, top))
    return found


def narrowest(old: Pyramid | None, hand: Counts, span: Span) -> Pyramid:
    base, top = span[-2:]
    widths, jokers = [0], []
    for value in range(top, base - 1, -1):
        numbers, wild = old.level(value) if old else (0, 0)
        widths.append(max(widths[-1] + 1, numbers + wild))
        jokers.append(max(wild, widths[-1] - numbers - hand[value]))
    return Pyramid(base, tuple(widths[:0:-1]), tuple(jokers[::-1]))


def best_build(old: Pyramid | None, hand: Counts) -> Pyramid | None:
    """The most points with the fewest cards, if any build adds points."""
    found = spans(old, hand)
    return narrowest(old, hand, max(found)) if found else None


def best_points(table: legality.Table, hand: Counts) -> int:
    """The points of the best pyramid that the seat to move can build with `hand`."""
    own = table.pyramids[table.to_move]
    best = 0
    for site in legality.building_sites(table):
        if found := spans(own[site], hand):
            best = max(best, max(found)[0])
    return best


def best_keep(broken: Pyramid) -> Pyramid | None:
    """The most points that a broken pyramid still holds, with the fewest cards."""
    best: Pyramid | None = None
    for top in broken.values:
        widths: list[int] = []
        jokers: list[int] = []
        for width, value in enumerate(range(top, broken.base - 1, -1), start=1):
            numbers, wild = broken.level(value)
            if numbers + wild < width:
                break
            widths.insert(0, width)
            jokers.insert(0, max(0, width - numbers))
            kept = Pyramid(value, tuple(widths), tuple(jokers))
            if not kept.flaw() and (best is None or kept.points > best.points):
                best = kept
    return best
