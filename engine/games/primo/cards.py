"""Primo's cards and their notation."""

from collections.abc import Iterable
from typing import Final, final

from cardhall.engine.core.card import BaseCard
from cardhall.engine.games.primo.reasons import PrimoReason

HIGHEST: Final = 13
_NAMES = [f"{number}{colour}" for number in range(1, HIGHEST + 1) for colour in "by"]
_NAMES += ["top", "take"]


@final
class Card(BaseCard):
    """A card of Primo. The cards sort in the order 3b, 3y, 4b, ..., top, take."""

    def __init__(self, name: str, order: int) -> None:
        is_number = name[0].isdigit()
        super().__init__(name, order, int(name[:-1]) if is_number else 0)
        self.colour: Final = name[-1] if is_number else ""
        """The card's colour: "b" for blue, "y" for yellow, or "" for a special card."""

    def __reduce__(self) -> tuple[object, ...]:
        return read_card, (str(self),)


CARDS: Final = {name: Card(name, order) for order, name in enumerate(_NAMES, start=1)}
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
