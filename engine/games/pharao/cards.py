"""The cards of Oh, Pharao! and their notation."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Final

from cardhall.engine.core.notation import format_card
from cardhall.engine.games.pharao.reasons import PharaoReason

HIGHEST: Final = 9


class Card(IntEnum):
    """A card of Oh, Pharao!

    A number card equals its value, and the special cards sort after those.
    """

    ONE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    JOKER = 10
    THIEF = 11
    TAX = 12
    PHARAOH = 13
    END = 14

    @property
    def number(self) -> int:
        """Returns the card's value from 1 to 9, or 0 for a special card."""
        return int(self) if self <= HIGHEST else 0

    def __repr__(self) -> str:
        return "J" if self is JOKER else str(self.number or self.name.lower())

    def __str__(self) -> str:
        return repr(self)

    def __format__(self, spec: str) -> str:
        return format_card(self, spec)


JOKER: Final[Card] = Card.JOKER
THIEF: Final[Card] = Card.THIEF
TAX: Final[Card] = Card.TAX
PHARAOH: Final[Card] = Card.PHARAOH
END_CARD: Final[Card] = Card.END
KINDS: Final = tuple(card for card in Card if card is not END_CARD)
"""The kinds of card that a player can hold."""
NUMBERS: Final = {int(card): card for card in KINDS if card.number}
"""The number cards, by value."""
_COPIES = (13, 12, 11, 10, 9, 8, 6, 4, 3, 3, 5, 2, 3)
DECK = tuple(card for card, copies in zip(KINDS, _COPIES, strict=True) for _ in range(copies))
_BY_NAME = {str(card).lower(): card for card in Card}

Counts = list[int]
"""A collection of cards as the number of copies of each kind, indexed by card."""


def count_cards(cards: Iterable[Card]) -> Counts:
    counts = [0] * END_CARD
    for card in cards:
        kind: int = card
        counts[kind] += 1
    return counts


def list_cards(counts: Counts) -> list[Card]:
    cards: list[Card] = []
    for index, card in enumerate(KINDS):
        for _ in range(counts[index + 1]):
            cards.append(card)
    return cards


def copies_of(counts: Counts, card: int) -> int:
    """Returns `counts[card]`, but several times as fast in compiled code."""
    return counts[card]


def size_of(counts: Counts) -> int:
    """Returns `sum(counts)`, but several times as fast in compiled code."""
    size = 0
    for copies in counts:
        size += copies
    return size


def read_card(word: str) -> Card:
    if word.lower() not in _BY_NAME:
        raise PharaoReason.UNKNOWN_CARD.refusal(text=word)
    return _BY_NAME[word.lower()]


def read_cards(text: str) -> list[Card]:
    return [read_card(word) for word in text.split()]


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
