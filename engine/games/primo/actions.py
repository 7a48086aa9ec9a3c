"""Primo's actions and their notation."""

from dataclasses import dataclass

from cardhall.engine.core.protocol import Action
from cardhall.engine.games.primo.cards import CARDS, Card, read_card, write_cards
from cardhall.engine.games.primo.reasons import PrimoReason
from cardhall.engine.games.primo.rules import SLOTS


@dataclass(frozen=True, slots=True)
class Play(Action):
    kind = "play"
    card: Card
    row: int

    def __str__(self) -> str:
        return f"play {self.card} {SLOTS[self.row]}"


@dataclass(frozen=True, slots=True)
class Move(Action):
    kind = "move"
    source: int
    row: int

    def __str__(self) -> str:
        return f"move {SLOTS[self.source]} {SLOTS[self.row]}"


@dataclass(frozen=True, slots=True)
class Top(Action):
    """Lays `cards`, lowest first, above a row's head. A bare Top has neither row nor cards."""

    kind = "top"
    row: int | None = None
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return "top" if self.row is None else f"top {SLOTS[self.row]} {write_cards(self.cards)}"


@dataclass(frozen=True, slots=True)
class Take(Action):
    """Walks the rows from `row`, which is the first or the last."""

    kind = "take"
    row: int

    def __str__(self) -> str:
        return f"take {SLOTS[self.row]}"


@dataclass(frozen=True, slots=True)
class Exchange(Action):
    kind = "exchange"
    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"exchange {write_cards(self.cards)}"


class End(Action):
    kind = "end"


END = End()
BARE_TOP = Top()
TAKES = (Take(0), Take(len(SLOTS) - 1))
# Making an action costs more than carrying it out, so the common ones are made only once.
PLAYS = {card: [Play(card, slot) for slot in range(len(SLOTS))] for card in CARDS.values()}
MOVES = [[Move(source, slot) for slot in range(len(SLOTS))] for source in range(len(SLOTS))]


def read_action(words: list[str]) -> Action:
    match [word.lower() for word in words]:
        case ["play", card, row]:
            return Play(read_card(card), _read_slot(row))
        case ["move", source, row]:
            return Move(_read_slot(source), _read_slot(row))
        case ["top"]:
            return BARE_TOP
        case ["top", row, *cards] if cards:
            return Top(_read_slot(row), tuple(map(read_card, cards)))
        case ["take", row]:
            return Take(_read_slot(row))
        case ["exchange", *cards] if cards:
            return Exchange(tuple(sorted(map(read_card, cards))))
        case ["end"]:
            return END
    raise PrimoReason.UNKNOWN_ACTION.refusal(text=" ".join(words))


def _read_slot(word: str) -> int:
    if len(word) != 1 or word.upper() not in SLOTS:
        raise PrimoReason.UNKNOWN_ROW.refusal(text=word.upper())
    return SLOTS.index(word.upper())
