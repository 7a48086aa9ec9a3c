"""A pyramid: its shape, its points and its notation."""

from collections.abc import Mapping
from typing import Final, final

from cardhall.engine.binaries import mypyc_attr
from cardhall.engine.core.errors import IllegalAction
from cardhall.engine.core.notation import refuse_mixed_comparison
from cardhall.engine.games.pharao.cards import HIGHEST, JOKER, NUMBERS, Card
from cardhall.engine.games.pharao.reasons import PharaoReason


def points_of(base: int, top: int) -> int:
    """Returns a pyramid's points: the sum of its levels' values, times the number of levels."""
    levels = top - base + 1
    return levels * levels * (base + top) // 2


@final
@mypyc_attr(acyclic=True)  # the garbage collector need not track pyramids
class Pyramid:
    """An immutable pyramid of cards, stored level by level from the base up.

    It need not be legal, such as after a theft. `flaw` tells whether it is.
    """

    def __init__(self, base: int, widths: tuple[int, ...], jokers: tuple[int, ...]) -> None:
        self.base: Final = base
        """The value of the lowest level."""
        self.widths: Final = widths
        """The number of cards in each level, jokers included."""
        self.jokers: Final = jokers
        """The number of jokers in each level."""
        self.levels: Final = len(widths)
        self.top: Final = base + len(widths) - 1
        self.points: Final = points_of(base, self.top)
        self.has_joker: Final = any(count > 0 for count in jokers)
        self._hash = 0

    @classmethod
    def of(cls, levels: Mapping[int, tuple[int, int]]) -> "Pyramid":
        """Makes a pyramid from the counts of (number cards, jokers) by value, not all of them 0."""
        used = [value for value, level in levels.items() if any(level)]
        rows = [levels.get(value, (0, 0)) for value in range(min(used), max(used) + 1)]
        return cls(min(used), tuple(map(sum, rows)), tuple(jokers for _, jokers in rows))

    @property
    def values(self) -> range:
        return range(self.base, self.base + len(self.widths))

    @property
    def size(self) -> int:
        return sum(self.widths)

    @property
    def cards(self) -> list[Card]:
        return self.beyond(None)

    def width(self, value: int) -> int:
        return self.widths[value - self.base] if self.base <= value <= self.top else 0

    def level(self, value: int) -> tuple[int, int]:
        """Returns how many number cards and how many jokers the level of this value has."""
        index = value - self.base
        if not 0 <= index < len(self.widths):
            return 0, 0
        return self.widths[index] - self.jokers[index], self.jokers[index]

    def changed(self, value: int, numbers: int, jokers: int) -> "Pyramid":
        """Returns a copy with cards added to one level, or removed if the counts are negative.

        A top level that becomes empty is dropped.
        """
        widths, wild = list(self.widths), list(self.jokers)
        widths[value - self.base] += numbers + jokers
        wild[value - self.base] += jokers
        levels = self.levels if widths[-1] else self.levels - 1
        return Pyramid(self.base, tuple(widths[:levels]), tuple(wild[:levels]))

    def without(self, value: int, joker: bool) -> "Pyramid":
        """Returns a copy that lacks one number card, or one joker, of this value."""
        return self.changed(value, 0, -1) if joker else self.changed(value, -1, 0)

    def contains(self, other: "Pyramid") -> bool:
        """Tells whether every card of `other` is in this pyramid too, at the same value."""
        return all(
            theirs <= ours
            for value in other.values
            for theirs, ours in zip(other.level(value), self.level(value), strict=True)
        )

    def beyond(self, part: "Pyramid | None") -> list[Card]:
        """Lists the cards of this pyramid that are not in `part`, a smaller pyramid within it."""
        cards: list[Card] = []
        for value in range(self.base, self.top + 1):
            numbers, jokers = self.level(value)
            old_numbers, old_jokers = part.level(value) if part else (0, 0)
            for _ in range(numbers - old_numbers):
                cards.append(NUMBERS[value])
            for _ in range(jokers - old_jokers):
                cards.append(JOKER)
        return cards

    def flaw(self) -> tuple[PharaoReason, int] | None:
        """Returns why this pyramid is illegal and the value of the faulty level, or None."""
        if self.levels < 2:
            return PharaoReason.ONE_LEVEL, self.base
        if 0 in self.widths:
            return PharaoReason.MISSING_LEVEL, self.base + self.widths.index(0)
        for value in range(self.base, self.top):
            if self.width(value + 1) >= self.width(value):
                return PharaoReason.LEVEL_TOO_WIDE, value + 1
        if self.widths == self.jokers:
            return PharaoReason.ONLY_JOKERS, self.base
        return None

    def refusal(self) -> IllegalAction | None:
        """Returns the pyramid's flaw as an error, or None. Searches use the cheaper `flaw`."""
        flaw = self.flaw()
        return flaw[0].refusal(value=flaw[1], below=flaw[1] - 1) if flaw else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pyramid):
            refuse_mixed_comparison(self, other)
            return False
        return (
            self.base == other.base and self.widths == other.widths and self.jokers == other.jokers
        )

    def __hash__(self) -> int:
        # The hash is computed on demand, since most pyramids never need one. The shift makes it fit
        # mypyc's fast, unboxed integers.
        self._hash = self._hash or hash((self.base, self.widths, self.jokers)) >> 2
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return Pyramid, (self.base, self.widths, self.jokers)

    def __repr__(self) -> str:
        return f"<Pyramid {self}>"

    def __str__(self) -> str:
        levels = [(value, *self.level(value)) for value in self.values]
        return "/".join(str(value) * numbers + "J" * jokers for value, numbers, jokers in levels)


def read_pyramid(text: str) -> Pyramid:
    """Parses a pyramid's notation, such as `33J/44/5`. Raises IllegalAction if it is illegal."""
    pyramid = read_levels(text)
    if refusal := pyramid.refusal():
        raise refusal
    return pyramid


def read_levels(text: str, base: int | None = None) -> Pyramid:
    """Parses a pyramid that may be illegal. If it has only jokers, `base` gives their values."""
    levels = text.upper().split("/")
    if not all(level and set(level) <= set("123456789J") for level in levels):
        raise PharaoReason.UNKNOWN_PYRAMID.refusal(text=text)
    bases = {int(card) - up for up, level in enumerate(levels) for card in level if card != "J"}
    if base is not None:
        bases.add(base)
    if not bases:
        raise PharaoReason.ONLY_JOKERS.refusal()
    if len(bases) > 1:
        raise PharaoReason.MIXED_LEVEL.refusal()
    pyramid = Pyramid(
        bases.pop(), tuple(map(len, levels)), tuple(level.count("J") for level in levels)
    )
    if pyramid.base < 1 or pyramid.top > HIGHEST:
        raise PharaoReason.VALUE_OUT_OF_RANGE.refusal()
    return pyramid
