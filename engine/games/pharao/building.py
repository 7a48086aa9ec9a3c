"""Lists the pyramids that can be made from given cards."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Final, final

from cardhall.engine.games.pharao.cards import HIGHEST, JOKER, NUMBERS, Card, Counts
from cardhall.engine.games.pharao.pyramid import Pyramid

NO_LIMIT: Final = 1 << 30
"""A count that is never reached. Compiled code compares it faster than `sys.maxsize`."""
_NOTHING: Final = Pyramid(0, (), ())


def builds(old: Pyramid | None, hand: Counts, most: int = NO_LIMIT) -> list[Pyramid]:
    """Lists the legal pyramids that `hand` can build on `old`, or on an empty site if it is None.

    There can be a million, so the list stops after `most` of them.
    """
    stacker, jokers = _Stacker(old or _NOTHING, hand, None, most), hand[JOKER.order]
    for base in range(1, old.base + 1 if old else HIGHEST):
        stacker.begin(base, jokers)
    return stacker.found


def builds_with(old: Pyramid | None, cards: Sequence[Card]) -> list[Pyramid]:
    """Lists the pyramids, legal or not, that result from adding all of `cards` to `old`.

    There is one for each way to give the jokers their values.
    """
    standing = old or _NOTHING
    shapes = []
    for uses in combinations_with_replacement(NUMBERS, cards.count(JOKER)):
        levels = {}
        for value, card in NUMBERS.items():
            numbers, jokers = standing.level(value)
            levels[value] = (numbers + cards.count(card), jokers + uses.count(value))
        shapes.append(Pyramid.of(levels))
    return shapes


def keeps(broken: Pyramid) -> list[Pyramid]:
    """Lists every legal pyramid that can be kept from the cards of a broken one."""
    numbers = [broken.level(value)[0] for value in range(HIGHEST + 1)]
    stacker = _Stacker(_NOTHING, numbers, broken, NO_LIMIT)
    for base in broken.values:
        stacker.begin(base, sum(broken.jokers))
    return stacker.found


@final
class _Stacker:
    """A backtracking search for the legal pyramids that add cards to a `standing` one."""

    def __init__(
        self, standing: Pyramid, numbers: Counts, jokers_of: Pyramid | None, most: int
    ) -> None:
        """Prepares a search for at most `most` pyramids, which may add the cards in `numbers`.

        If `jokers_of` is given, a joker can stand only for the value that it has in that pyramid.
        """
        self._standing = standing
        self._numbers = numbers
        self._jokers_of = jokers_of
        self._most = most
        self._base = 0
        # These have the levels that are being tried, by value.
        self._widths = [0] * (HIGHEST + 1)
        self._jokers = [0] * (HIGHEST + 1)
        self.found: list[Pyramid] = []

    def begin(self, base: int, spare_jokers: int) -> None:
        """Tries the pyramids whose lowest level has the value `base`."""
        if base >= HIGHEST:
            return
        # The two lowest levels need at least two cards and one.
        lacking = max(0, 2 - self._available(base)) + max(0, 1 - self._available(base + 1))
        if lacking <= spare_jokers:
            self._base = base
            self._stack(base, NO_LIMIT, spare_jokers, False)

    def _available(self, value: int) -> int:
        return self._standing.width(value) + self._numbers[value]

    def _stack(self, value: int, below: int, spare_jokers: int, has_grown: bool) -> None:
        """Tries each level of `value` that is narrower than `below`, and the levels above it."""
        numbers, jokers = self._standing.level(value)
        usable = self._jokers_of.level(value)[1] if self._jokers_of else spare_jokers
        for more in range(self._numbers[value] + 1):
            for extra in range(usable + 1):
                width = numbers + more + jokers + extra
                if not 0 < width < below or len(self.found) >= self._most:
                    continue
                self._widths[value], self._jokers[value] = width, jokers + extra
                is_new = has_grown or more + extra > 0
                if is_new and value > self._base and value >= self._standing.top:
                    self._add_if_legal(value)
                if value < HIGHEST and width > 1:
                    self._stack(value + 1, width, spare_jokers - extra, is_new)

    def _add_if_legal(self, top: int) -> None:
        widths, jokers = self._widths[self._base : top + 1], self._jokers[self._base : top + 1]
        if widths != jokers:
            self.found.append(Pyramid(self._base, tuple(widths), tuple(jokers)))
