"""A pyramid: its shape, its points and its notation."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from cardhall.engine.errors import IllegalAction
from cardhall.engine.pharao.cards import HIGHEST, JOKER, NUMBERS, Card


def points_of(base: int, top: int) -> int:
    levels = top - base + 1
    return levels * levels * (base + top) // 2


class Pyramid(NamedTuple):
    """Levels from the base up. It may be broken, as after a theft: see `flaw`."""

    base: int
    """The value of the lowest level."""
    widths: tuple[int, ...]
    """The cards in each level, jokers included."""
    jokers: tuple[int, ...]

    @classmethod
    def of(cls, levels: Mapping[int, tuple[int, int]]) -> "Pyramid":
        """From the number cards and jokers at each value, of which some must have a card."""
        used = [value for value, level in levels.items() if any(level)]
        rows = [levels.get(value, (0, 0)) for value in range(min(used), max(used) + 1)]
        return cls(min(used), tuple(map(sum, rows)), tuple(jokers for _, jokers in rows))

    @property
    def levels(self) -> int:
        return len(self.widths)

    @property
    def top(self) -> int:
        return self.base + len(self.widths) - 1

    @property
    def values(self) -> range:
        return range(self.base, self.base + len(self.widths))

    @property
    def size(self) -> int:
        return sum(self.widths)

    @property
    def points(self) -> int:
        return points_of(self.base, self.base + len(self.widths) - 1)

    @property
    def cards(self) -> list[Card]:
        cards: list[Card] = []
        for value, width, jokers in zip(self.values, self.widths, self.jokers, strict=True):
            cards += [NUMBERS[value]] * (width - jokers) + [JOKER] * jokers
        return cards

    def level(self, value: int) -> tuple[int, int]:
        """How many number cards and how many jokers have this value."""
        index = value - self.base
        if not 0 <= index < len(self.widths):
            return 0, 0
        return self.widths[index] - self.jokers[index], self.jokers[index]

    def changed(self, value: int, numbers: int, jokers: int) -> "Pyramid":
        """With so many more, or fewer, cards of one value. An emptied top level is gone."""
        levels = {each: self.level(each) for each in self.values}
        had_numbers, had_jokers = self.level(value)
        return Pyramid.of(levels | {value: (had_numbers + numbers, had_jokers + jokers)})

    def without(self, value: int, joker: bool) -> "Pyramid":
        return self.changed(value, 0, -1) if joker else self.changed(value, -1, 0)

    def contains(self, other: "Pyramid") -> bool:
        """Whether each card of `other` stands here, at the same value."""
        return all(
            theirs <= ours
            for value in other.values
            for theirs, ours in zip(other.level(value), self.level(value), strict=True)
        )

    def beyond(self, part: "Pyramid | None") -> list[Card]:
        """The cards that this has and a `part` of it has not."""
        cards = self.cards
        for card in part.cards if part else ():
            cards.remove(card)
        return cards

    def flaw(self) -> str | None:
        """Why this is not a legal pyramid, if it is not."""
        if self.levels < 2:
            return "A pyramid needs at least two levels, such as two 3s and a 4."
        if 0 in self.widths:
            return f"Levels rise by one, and there is no {self.base + self.widths.index(0)}."
        for value, (below, above) in enumerate(pairwise(self.widths), start=self.base):
            if above >= below:
                return f"A pyramid needs more {value}s than {value + 1}s."
        if self.widths == self.jokers:
            return "A pyramid needs at least one number card."
        return None

    def __str__(self) -> str:
        levels = ((value, *self.level(value)) for value in self.values)
        return "/".join(str(value) * numbers + "J" * jokers for value, numbers, jokers in levels)


def read_pyramid(text: str) -> Pyramid:
    pyramid = read_levels(text)
    if flaw := pyramid.flaw():
        raise IllegalAction(flaw)
    return pyramid


def read_levels(text: str, base: int | None = None) -> Pyramid:
    """Reads a pyramid that may be broken. If only jokers are left, `base` gives their values."""
    levels = text.upper().split("/")
    if not all(level and set(level) <= set("123456789J") for level in levels):
        raise IllegalAction(f"{text!r} is not a pyramid; pyramids look like 33J/44/5.")
    bases = {int(card) - up for up, level in enumerate(levels) for card in level if card != "J"}
    if base is not None:
        bases.add(base)
    if not bases:
        raise IllegalAction("A pyramid needs at least one number card.")
    if len(bases) > 1:
        raise IllegalAction("Each level has one value, exactly 1 above the level below.")
    pyramid = Pyramid(
        bases.pop(), tuple(map(len, levels)), tuple(level.count("J") for level in levels)
    )
    if pyramid.base < 1 or pyramid.top > HIGHEST:
        raise IllegalAction("A level's value is from 1 to 9, a joker's too.")
    return pyramid
