"""Primo's options, and the numbers that no option changes."""

from dataclasses import dataclass

from cardhall.engine.options import Rules, option
from cardhall.engine.primo.cards import TAKE, TOP, Card, Row

SLOTS = "ABCDEF"
HAND_SIZE = 6
MOVES_PER_TURN = 30
IDLE_ROUNDS_TO_JAM = 3
IDLE_ROUNDS_TO_END = 6


@dataclass(frozen=True, eq=False)
class PrimoRules(Rules):
    colours: str = option(
        "any", "any", ["any", "same", "alternate"], help="Which colour fits under a card"
    )
    top_cards: str = option(
        "one", "many", ["one", "many"], help="How many cards one Top adds to a row"
    )
    jam: str = option(
        "clear", "clear", ["clear", "end"], help="Whether a jam clears a row or runs to the end"
    )
    top_count: int = option(5, 5, range(11), help="Top cards in the deck")
    take_count: int = option(5, 5, range(11), help="Take cards in the deck")

    def special_cards(self) -> list[Card]:
        return [TOP] * self.top_count + [TAKE] * self.take_count

    def fits(self, card: Card, under: Card) -> bool:
        if card.number != under.number - 1 or not card.number:
            return False
        return self.colours == "any" or (card.colour == under.colour) == (self.colours == "same")

    def cut(self, source: Row, target: Row) -> int | None:
        """Where in `source` the part begins that fits under `target`, if any does."""
        if not source or not target:
            return None
        index = source[0].number - target[-1].number + 1
        return index if 0 <= index < len(source) and self.fits(source[index], target[-1]) else None
