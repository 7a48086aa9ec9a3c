"""Which card fits under which, worked out once for each colour rule."""

from typing import Final, final

from cardhall.engine.games.primo.cards import CARDS, Card, Row

_NUMBERS: Final = (0, *[card.number for card in CARDS.values()])


def number(card: int) -> int:
    """`card.number`, but several times as fast in compiled code."""
    return _NUMBERS[card]


@final
class Fitting:
    def __init__(self, colours: str) -> None:
        def allows(card: Card, under: Card) -> bool:
            if card.number != under.number - 1 or not card.number:
                return False
            return colours == "any" or (card.colour == under.colour) == (colours == "same")

        self._below = [0] * len(_NUMBERS)
        for under in CARDS.values():
            self._below[under] = sum(1 << card for card in CARDS.values() if allows(card, under))

    def below(self, under: int) -> int:
        """The cards that fit under this one, as a set of bits: `1 << card` for each."""
        return self._below[under]

    def fits(self, card: int, under: int) -> bool:
        return self._below[under] >> card & 1 == 1

    def cut(self, source: Row, target: Row) -> int | None:
        """Where in `source` the part begins that fits under `target`, if any does."""
        if not source or not target:
            return None
        index = number(source[0]) - number(target[-1]) + 1
        return index if 0 <= index < len(source) and self.fits(source[index], target[-1]) else None


FITTINGS: Final = {colours: Fitting(colours) for colours in ("any", "same", "alternate")}
