"""Finds the few builds that matter in Oh, Pharao!, without listing the thousands of legal ones."""

from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import HIGHEST, JOKER, Counts
from cardhall.engine.games.pharao.pyramid import Pyramid, points_of

Span = tuple[int, int, int, int, int]
"""A possible build as (points, -cards laid, -jokers laid, base value, top value). The signs make
the best build sort last."""


def spans(old: Pyramid | None, hand: Counts) -> list[Span]:
    """Lists each range of values that `hand` can make a pyramid cover, with the fewest cards.

    `old` is the pyramid to grow, or None for an empty site.
    """
    lowest_top, highest_base = (old.top, old.base) if old else (2, HIGHEST)
    spare = hand[JOKER.order]
    found = []
    for top in range(lowest_top, HIGHEST + 1):
        width = laid = jokers = 0
        for value in range(top, 0, -1):
            width += 1
            standing = old.width(value) if old else 0
            missing = width - standing
            if missing > 0:
                laid += missing
                if missing > hand[value]:
                    jokers += missing - hand[value]
                    if jokers > spare:
                        break
            else:
                width = standing
            if value < top and value <= highest_base and laid > (0 if old else jokers):
                found.append((points_of(value, top), -laid, -jokers, value, top))
    return found


def narrowest(old: Pyramid | None, hand: Counts, span: Span) -> Pyramid:
    """Builds the pyramid that covers a span's values with the fewest cards."""
    base, top = span[3], span[4]
    widths, jokers = [0], []
    for value in range(top, base - 1, -1):
        numbers, wild = old.level(value) if old else (0, 0)
        widths.append(max(widths[-1] + 1, numbers + wild))
        jokers.append(max(wild, widths[-1] - numbers - hand[value]))
    return Pyramid(base, tuple(widths[:0:-1]), tuple(jokers[::-1]))


def widest(old: Pyramid | None, hand: Counts, pyramid: Pyramid) -> Pyramid:
    """Widens `pyramid`, a build on `old`, with every further number card in hand that fits."""
    widths: list[int] = []
    for value in range(pyramid.base, pyramid.top + 1):
        numbers = hand[value] + (old.level(value)[0] if old else 0)
        width = numbers + pyramid.level(value)[1]
        widths.append(min(width, widths[-1] - 1) if widths else width)
    return Pyramid(pyramid.base, tuple(widths), pyramid.jokers)


def best_build(old: Pyramid | None, hand: Counts) -> Pyramid | None:
    """Returns the build with the most points and the fewest cards, or None if there is none."""
    found = spans(old, hand)
    return narrowest(old, hand, max(found)) if found else None


def best_points(table: legality.Table, hand: Counts) -> int:
    """Returns the points of the best pyramid that the seat to move can build with `hand`."""
    own = table.pyramids[table.to_move]
    best = 0
    for site in legality.building_sites(table):
        for span in spans(own[site], hand):
            best = max(best, span[0])
    return best


def best_keep(broken: Pyramid) -> Pyramid | None:
    """Returns the most valuable legal part of a broken pyramid, with the fewest cards."""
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
