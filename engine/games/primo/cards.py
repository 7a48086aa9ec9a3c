"""Primo's cards and their notation."""

from collections.abc import Iterable
from typing import Final, Self

from cardhall.engine.core.notation import format_card
from cardhall.engine.games.primo.reasons import PrimoReason

HIGHEST: Final = 13
_NAMES = [f"{number}{colour}" for number in range(1, HIGHEST + 1) for colour in "by"]
_NAMES += ["top", "take"]


class Card(int):
    """A card of Primo.

    It is an int for speed, and sorts in the order 3b, 3y, 4b, ..., top, take.
    """

    number: int
    """The card's value from 1 to 13, or 0 for a special card."""
    colour: str
    """The card's colour: "b" for blue, "y" for yellow, or "" for a special card."""

    def __new__(cls, order: int) -> Self:
        card = super().__new__(cls, order)
        name = _NAMES[order - 1]
        card.number, card.colour = (int(name[:-1]), name[-1]) if name[0].isdigit() else (0, "")
        return card

    def __repr__(self) -> str:
        return _NAMES[self - 1]

    def __format__(self, spec: str) -> str:
        return format_card(self, spec)


CARDS = {name: Card(order) for order, name in enumerate(_NAMES, start=1)}
TOP: Final = CARDS["top"]
TAKE: Final = CARDS["take"]
NUMBER_CARDS = tuple(card for card in CARDS.values() if card.number for _ in range(4))

Row = tuple[Card, ...]
"""The cards of a row, from its head (the highest) to its end. An empty slot is an empty tuple."""


def read_card(word: str) -> Card:
    if word.lower() not in CARDS:
        raise PrimoReason.UNKNOWN_CARD.refusal(text=word)
    return CARDS[word.lower()]


def read_cards(text: str) -> list[Card]:
    return [read_card(word) for word in text.split()]


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
