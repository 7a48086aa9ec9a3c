"""Precomputes which card fits under which, for each colour rule.

Sets of cards are bit masks here, with the bit `1 << card.order` for each card.
"""

from typing import Final, final

from cardhall.engine.games.primo.cards import CARDS, Card, Row

_NUMBER_CARDS: Final = sum(1 << card.order for card in CARDS.values() if card.number)


def has(cards: int, card: Card) -> bool:
    """Tells whether a card is in the bit mask `cards`."""
    return (cards >> card.order) & 1 == 1


def mask_of(hand: tuple[Card, ...]) -> int:
    """Returns the bit mask of some cards. Testing it is quicker than searching the tuple."""
    cards = 0
    for card in hand:
        cards |= 1 << card.order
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
            self._below[under.order] = mask_of(
                tuple(card for card in CARDS.values() if allows(card, under))
            )

    def below(self, under: Card) -> int:
        """Returns the bit mask of the cards that fit under the card `under`."""
        return self._below[under.order]

    def playable(self, rows: list[Row]) -> int:
        """Returns the bit mask of the cards that can be laid under some row or on an empty slot."""
        cards = 0
        for row in rows:
            if not row:
                return _NUMBER_CARDS
            cards |= self._below[row[-1].order]
        return cards

    def fits(self, card: Card, under: Card) -> bool:
        return (self._below[under.order] >> card.order) & 1 == 1

    def cut(self, source: Row, target: Row) -> int | None:
        """Returns the index in `source` from which its cards can move under `target`, or None."""
        if not source or not target:
            return None
        index = source[0].number - target[-1].number + 1
        return index if 0 <= index < len(source) and self.fits(source[index], target[-1]) else None


FITTINGS: Final = {colours: Fitting(colours) for colours in ("any", "same", "alternate")}
