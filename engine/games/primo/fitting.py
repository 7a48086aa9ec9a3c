"""Precomputes which card fits under which, for each colour rule.

Sets of cards are bit masks here, with the bit `1 << card` for each card.
"""

from typing import Final, final

from cardhall.engine.games.primo.cards import CARDS, HIGHEST, Card, Row

_NUMBER_CARDS: Final = sum(1 << card for card in CARDS.values() if card.number)


def number(card: int) -> int:
    """Returns `card.number`, but several times as fast in compiled code."""
    return (card + 1) >> 1 if card <= 2 * HIGHEST else 0


def has(cards: int, card: int) -> bool:
    """Tells whether the bit mask `cards` has the bit `1 << card` set."""
    return (cards >> card) & 1 == 1


def mask_of(hand: tuple[Card, ...]) -> int:
    """Returns the bit mask of some cards. Testing it is quicker than searching the tuple."""
    cards = 0
    for card in hand:
        order: int = card
        cards |= 1 << order
    return cards


@final
class Fitting:
    """A lookup table of which card may lie under which, for one colour rule."""

    def __init__(self, colours: str) -> None:
        def allows(card: Card, under: Card) -> bool:
            if card.number != under.number - 1 or not card.number:
                return False
            return colours == "any" or (card.colour == under.colour) == (colours == "same")

        self._below = [0] * (len(CARDS) + 1)
        for under in CARDS.values():
            self._below[under] = sum(1 << card for card in CARDS.values() if allows(card, under))

    def below(self, under: int) -> int:
        """Returns the bit mask of the cards that fit under the card `under`."""
        return self._below[under]

    def playable(self, rows: list[Row]) -> int:
        """Returns the bit mask of the cards that can be laid under some row or on an empty slot."""
        cards = 0
        for row in rows:
            if not row:
                return _NUMBER_CARDS
            end: int = row[-1]
            cards |= self._below[end]
        return cards

    def fits(self, card: int, under: int) -> bool:
        return has(self._below[under], card)

    def cut(self, source: Row, target: Row) -> int | None:
        """Returns the index in `source` from which its cards can move under `target`, or None."""
        if not source or not target:
            return None
        index = number(source[0]) - number(target[-1]) + 1
        return index if 0 <= index < len(source) and self.fits(source[index], target[-1]) else None


FITTINGS: Final = {colours: Fitting(colours) for colours in ("any", "same", "alternate")}
