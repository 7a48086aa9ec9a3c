"""The cards of Oh, Pharao! and their notation."""

from collections.abc import Iterable
from typing import Final, final

from cardhall.engine.core.card import BaseCard
from cardhall.engine.games.pharao.reasons import PharaoReason

HIGHEST: Final = 9


@final
class Card(BaseCard):
    """A card of Oh, Pharao! A number card's `order` is its value, and the special cards follow."""

    def __reduce__(self) -> tuple[object, ...]:
        return read_card, (str(self),)


NUMBERS: Final = {value: Card(str(value), value, value) for value in range(1, HIGHEST + 1)}
"""The number cards, by value."""
JOKER: Final = Card("J", 10, 0)
THIEF: Final = Card("thief", 11, 0)
TAX: Final = Card("tax", 12, 0)
PHARAOH: Final = Card("pharaoh", 13, 0)
END_CARD: Final = Card("end", 14, 0)
KINDS: Final = (*NUMBERS.values(), JOKER, THIEF, TAX, PHARAOH)
"""The kinds of card that a player can hold."""
_COPIES = (13, 12, 11, 10, 9, 8, 6, 4, 3, 3, 5, 2, 3)
DECK = tuple(card for card, copies in zip(KINDS, _COPIES, strict=True) for _ in range(copies))
_BY_NAME = {str(card).lower(): card for card in (*KINDS, END_CARD)}

Counts = list[int]
"""A collection of cards as the number of copies of each kind, indexed by `card.order`."""


def count_cards(cards: Iterable[Card]) -> Counts:
    counts = [0] * END_CARD.order
    for card in cards:
        counts[card.order] += 1
    return counts


def list_cards(counts: Counts) -> list[Card]:
    cards: list[Card] = []
    for index, card in enumerate(KINDS):
        for _ in range(counts[index + 1]):
            cards.append(card)
    return cards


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
