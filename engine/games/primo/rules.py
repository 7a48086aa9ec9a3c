"""Primo's options, and the numbers that no option changes."""

from dataclasses import dataclass
from typing import Final

from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import Rules, option
from cardhall.engine.games.primo.cards import TAKE, TOP, Card, Row
from cardhall.engine.games.primo.fitting import FITTINGS

SLOTS = "ABCDEF"
HAND_SIZE: Final = 6
MOVES_PER_TURN: Final = 30
IDLE_ROUNDS_TO_JAM: Final = 3
IDLE_ROUNDS_TO_END: Final = 6


@dataclass(frozen=True, eq=False)
class PrimoRules(Rules):
    colours: str = option(
        "any",
        "any",
        [N_("any"), N_("same"), N_("alternate")],
        label=N_("Colours within a row"),
        help=N_("Which colour fits under a card"),
    )
    top_cards: str = option(
        "one",
        "many",
        [N_("one"), N_("many")],
        label=N_("Cards laid by one Top"),
        help=N_("How many cards one Top adds to a row"),
    )
    jam: str = option(
        "clear",
        "clear",
        [N_("clear"), N_("end")],
        label=N_("When the table jams"),
        help=N_("A jam can clear the longest row, or run on until the game ends"),
    )
    top_count: int = option(
        5, 5, range(11), label=N_("Tops in the game"), help=N_("Top cards in the deck")
    )
    take_count: int = option(
        5, 5, range(11), label=N_("Takes in the game"), help=N_("Take cards in the deck")
    )

    def special_cards(self) -> list[Card]:
        return [TOP] * self.top_count + [TAKE] * self.take_count

    def fits(self, card: Card, under: Card) -> bool:
        return FITTINGS[self.colours].fits(card, under)

    def cut(self, source: Row, target: Row) -> int | None:
        """Returns the index in `source` from which its cards can move under `target`, or None."""
        return FITTINGS[self.colours].cut(source, target)
