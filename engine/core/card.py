"""The base class of both games' cards. It has its own module so that it can be compiled."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Final, TypeVar

from cardhall.engine.core.notation import refuse_mixed_comparison, why_not_comparable

_ORDER: Final = attrgetter("order")


class BaseCard:
    """A kind of card. There is only one object for each kind, so `is` can compare two cards.

    A card is neither a number nor a text, and raises an error if it is compared with one.
    """

    def __init__(self, name: str, order: int, number: int) -> None:
        self._name: Final = name
        self.order: Final = order
        """The card's place among the sorted kinds of its game, from 1. It indexes tables."""
        self.number: Final = number
        """The card's value, or 0 for a special card."""

    def __repr__(self) -> str:
        return self._name

    def __format__(self, spec: str) -> str:
        return format(self._name, spec)

    def __hash__(self) -> int:
        # The default hash is an address, by which a set of cards would have no repeatable order.
        return self.order

    def __eq__(self, other: object) -> bool:
        if isinstance(other, BaseCard):
            return self is other
        refuse_mixed_comparison(self, other)
        return NotImplemented

    def __lt__(self, other: object) -> bool:
        return self.order < self._order_of(other)

    def __le__(self, other: object) -> bool:
        return self.order <= self._order_of(other)

    def __gt__(self, other: object) -> bool:
        return self.order > self._order_of(other)

    def __ge__(self, other: object) -> bool:
        return self.order >= self._order_of(other)

    def _order_of(self, other: object) -> int:
        if not isinstance(other, BaseCard):
            raise TypeError(why_not_comparable(self, other))
        return other.order


CardT = TypeVar("CardT", bound=BaseCard)


def in_order(cards: Iterable[CardT]) -> tuple[CardT, ...]:
    """Sorts cards by their `order`, which saves a call of `__lt__` for each comparison."""
    return tuple(sorted(cards, key=_ORDER))
