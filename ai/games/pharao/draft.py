"""A build that is laid one card at a time, and never runs into a dead end."""

from collections.abc import Iterator
from typing import NamedTuple

from cardhall.engine.games.pharao.cards import HIGHEST, JOKER, NUMBERS, Counts
from cardhall.engine.games.pharao.pyramid import Pyramid

_Placed = tuple[int, bool]
"""A level's value, and whether the card in it is a joker."""
_NOTHING_YET = (0, False)
_IN_ORDER = [(value, joker) for value in NUMBERS for joker in (False, True)]


class Draft(NamedTuple):
    """Cards go from the base up, a level's jokers last, so that each build is laid in one way."""

    levels: dict[int, tuple[int, int]]
    """By value, the number cards and jokers, those that stood before included."""
    hand: Counts
    last: _Placed = _NOTHING_YET

    @classmethod
    def of(cls, old: Pyramid | None, hand: Counts) -> "Draft":
        return cls({value: old.level(value) for value in old.values} if old else {}, hand)

    def finished(self) -> Pyramid | None:
        """The pyramid, if the build may stop here."""
        if self.last == _NOTHING_YET:
            return None
        pyramid = Pyramid.of(self.levels)
        return None if pyramid.flaw() else pyramid

    def continuations(self) -> Iterator["Draft"]:
        """The drafts with one card more from which the hand can still reach a legal pyramid."""
        for placed in _IN_ORDER:
            if self._available(placed) and (longer := self._with(placed))._can_finish():
                yield longer

    def _available(self, placed: _Placed) -> int:
        value, joker = placed
        return self.hand[JOKER if joker else value] if placed >= self.last else 0

    def _with(self, placed: _Placed) -> "Draft":
        value, joker = placed
        numbers, jokers = self.levels.get(value, (0, 0))
        hand = self.hand.copy()
        hand[JOKER if joker else value] -= 1
        level = (numbers, jokers + 1) if joker else (numbers + 1, jokers)
        return Draft(self.levels | {value: level}, hand, placed)

    def _can_finish(self) -> bool:
        if any(numbers for numbers, _ in self.levels.values()):
            return self._can_fill()
        # Jokers alone make no pyramid. The number may come after more jokers, so `last` stays.
        return any(
            self._with((value, False))._replace(last=self.last)._can_fill()
            for value in NUMBERS
            if self._available((value, False))
        )

    def _can_fill(self) -> bool:
        """Tries only the slimmest shape around the draft, since every other one contains it."""
        base = min(self.levels)
        top = max(*self.levels, base + 1)
        if top > HIGHEST:
            return False
        width, jokers_left = 0, self.hand[JOKER]
        for value in range(top, base - 1, -1):
            laid = sum(self.levels.get(value, ()))
            width = max(laid, width + 1)
            if width > laid:
                jokers_left -= max(0, width - laid - self._available((value, False)))
                if jokers_left < 0 or value < self.last[0]:
                    return False
        return True
