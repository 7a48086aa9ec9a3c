"""The pyramids that can be made from given cards."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement

from cardhall.engine.games.pharao.cards import HIGHEST, JOKER, NUMBERS, Card, Counts
from cardhall.engine.games.pharao.pyramid import Pyramid

_NOTHING = Pyramid(0, (), ())
_Level = tuple[int, int]
"""A level's number cards and jokers."""


def builds(old: Pyramid | None, hand: Counts) -> Iterator[Pyramid]:
    """Every legal pyramid that `old`, or an empty site, can become. There can be very many."""
    standing = old or _NOTHING

    def choices(value: int, jokers_used: int) -> Iterator[_Level]:
        numbers, jokers = standing.level(value)
        spare = hand[JOKER] - jokers_used + sum(standing.jokers[: max(0, value - standing.base)])
        for more in range(hand[value] + 1):
            yield from ((numbers + more, jokers + extra) for extra in range(spare + 1))

    for pyramid in _stacks(range(1, old.base + 1 if old else HIGHEST), choices):
        if pyramid.top >= standing.top and pyramid != old:
            yield pyramid


def builds_with(old: Pyramid | None, cards: Sequence[Card]) -> list[Pyramid]:
    """Every shape, legal or not, that laying all of `cards` makes: one for each use of jokers."""
    standing = old or _NOTHING
    shapes = []
    for uses in combinations_with_replacement(NUMBERS, cards.count(JOKER)):
        levels = {}
        for value, card in NUMBERS.items():
            numbers, jokers = standing.level(value)
            levels[value] = (numbers + cards.count(card), jokers + uses.count(value))
        shapes.append(Pyramid.of(levels))
    return shapes


def keeps(broken: Pyramid) -> Iterator[Pyramid]:
    """Every legal pyramid within a broken one."""

    def choices(value: int, _jokers_used: int) -> Iterator[_Level]:
        numbers, jokers = broken.level(value)
        return ((kept, wild) for kept in range(numbers + 1) for wild in range(jokers + 1))

    return _stacks(broken.values, choices)


def _stacks(bases: range, choices: Callable[[int, int], Iterator[_Level]]) -> Iterator[Pyramid]:
    """Every legal pyramid on one of `bases`, whose levels come from `choices`."""

    def grow(below: Pyramid) -> Iterator[Pyramid]:
        if below.levels >= 2 and below.widths != below.jokers:
            yield below
        if below.top == HIGHEST:
            return
        for numbers, jokers in choices(below.top + 1, sum(below.jokers)):
            width = numbers + jokers
            if width and (not below.widths or width < below.widths[-1]):
                yield from grow(
                    Pyramid(below.base, (*below.widths, width), (*below.jokers, jokers))
                )

    for base in bases:
        yield from grow(Pyramid(base, (), ()))
