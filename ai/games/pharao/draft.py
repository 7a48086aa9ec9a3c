"""Builds a pyramid one card at a time, and offers only cards that can lead to a legal one."""

from collections.abc import Iterator
from typing import NamedTuple

from cardhall.engine.games.pharao.cards import HIGHEST, JOKER, NUMBERS, Counts
from cardhall.engine.games.pharao.pyramid import Pyramid

_Placed = tuple[int, bool]
"""A card in a pyramid: the value of its level, and whether it is a joker."""
_NOTHING_YET = (0, False)
_IN_ORDER = [(value, joker) for value in NUMBERS for joker in (False, True)]


class Draft(NamedTuple):
    """A pyramid that is partly built, with the cards that are still in hand.

    Cards are added from the base up, and a level's jokers last, so that there is exactly one way to
    lay each build.
    """

    levels: dict[int, tuple[int, int]]
    """The counts of (number cards, jokers) by value, including the cards of the old pyramid."""
    hand: Counts
    last: _Placed = _NOTHING_YET
    """The card that was added last. No card that sorts before it may follow."""

    @classmethod
    def of(cls, old: Pyramid | None, hand: Counts) -> "Draft":
        return cls({value: old.level(value) for value in old.values} if old else {}, hand)

    def finished(self) -> Pyramid | None:
        """Returns the pyramid if a card has been added and it is legal, and otherwise None."""
        if self.last == _NOTHING_YET:
            return None
        pyramid = Pyramid.of(self.levels)
        return None if pyramid.flaw() else pyramid

    def continuations(self) -> Iterator["Draft"]:
        """Yields each draft with one more card that can still become a legal pyramid."""
        for placed in _IN_ORDER:
            if self._available(placed) and (longer := self._with(placed))._can_finish():
                yield longer

    def _available(self, placed: _Placed) -> int:
        """Returns how many cards the hand could still lay in this place."""
        value, joker = placed
        return self.hand[JOKER.order if joker else value] if placed >= self.last else 0

    def _with(self, placed: _Placed) -> "Draft":
        value, joker = placed
        numbers, jokers = self.levels.get(value, (0, 0))
        hand = self.hand.copy()
        hand[JOKER.order if joker else value] -= 1
        level = (numbers, jokers + 1) if joker else (numbers + 1, jokers)
        return Draft(self.levels | {value: level}, hand, placed)

    def _can_finish(self) -> bool:
        if any(numbers for numbers, _ in self.levels.values()):
            return self._can_fill()
        # A pyramid needs a number card, so try adding each. More jokers may be laid before that
        # card, so `last` is left as it is.
        return any(
            self._with((value, False))._replace(last=self.last)._can_fill()
            for value in NUMBERS
            if self._available((value, False))
        )

    def _can_fill(self) -> bool:
        """Tells whether the hand can fill the draft up to a legal pyramid.

        It tries only the narrowest shape around the draft, since every other shape contains that
        one.
        """
        base = min(self.levels)
        top = max(*self.levels, base + 1)
        if top > HIGHEST:
            return False
        width, jokers_left = 0, self.hand[JOKER.order]
        for value in range(top, base - 1, -1):
            laid = sum(self.levels.get(value, ()))
            width = max(laid, width + 1)
            if width > laid:
                jokers_left -= max(0, width - laid - self._available((value, False)))
                if jokers_left < 0 or value < self.last[0]:
                    return False
        return True
