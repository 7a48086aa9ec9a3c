"""Primo's actions and their notation."""

from typing import ClassVar, Final, final

from cardhall.engine.binaries import mypyc_attr
from cardhall.engine.core.action import Action
from cardhall.engine.games.primo.cards import CARDS, Card, read_card, write_cards
from cardhall.engine.games.primo.reasons import PrimoReason
from cardhall.engine.games.primo.rules import SLOTS

_ALL: Final = -1


@final
class Play(Action):
    """The action that lays a number card from the hand under a row, or on an empty slot."""

    kind: ClassVar[str] = "play"
    __match_args__: ClassVar = ("card", "row")

    def __init__(self, card: Card, row: int) -> None:
        self.card: Final = card
        self.row: Final = row

    def __str__(self) -> str:
        return f"play {self.card} {SLOTS[self.row]}"


@final
class Move(Action):
    """The action that moves the fitting part of the row `source` under the row `row`."""

    kind: ClassVar[str] = "move"
    __match_args__: ClassVar = ("source", "row")

    def __init__(self, source: int, row: int) -> None:
        self.source: Final = source
        self.row: Final = row

    def __str__(self) -> str:
        return f"move {SLOTS[self.source]} {SLOTS[self.row]}"


@final
class Top(Action):
    """The action that plays a Top to lay `cards`, lowest first, above a row's head.

    A Top that is thrown away unused has neither a row nor cards.
    """

    kind: ClassVar[str] = "top"
    __match_args__: ClassVar = ("row", "cards")

    def __init__(self, row: int | None = None, cards: tuple[Card, ...] = ()) -> None:
        self.row: Final = row
        self.cards: Final = cards

    def __str__(self) -> str:
        return "top" if self.row is None else f"top {SLOTS[self.row]} {write_cards(self.cards)}"


@final
class Take(Action):
    """The action that plays a Take, which hands the rows' heads to the opponents.

    It starts from `row`, which is the first row or the last.
    """

    kind: ClassVar[str] = "take"
    __match_args__: ClassVar = ("row",)

    def __init__(self, row: int) -> None:
        self.row: Final = row

    def __str__(self) -> str:
        return f"take {SLOTS[self.row]}"


@final
@mypyc_attr(acyclic=True)  # the garbage collector need not track exchanges
class Exchange(Action):
    """The action that puts cards from the hand under the player's pile, and ends the turn."""

    kind: ClassVar[str] = "exchange"
    __match_args__: ClassVar = ("cards",)

    def __init__(self, cards: tuple[Card, ...], chosen: int = _ALL) -> None:
        """Exchanges those of `cards` whose bit `1 << index` is set in `chosen`, or else all.

        The bit mask lets the 63 exchanges of a hand share one tuple, so they are quick to list.
        """
        self._cards: Final = cards
        self._chosen: Final = chosen

    @property
    def cards(self) -> tuple[Card, ...]:
        if self._chosen == _ALL:
            return self._cards
        return tuple([card for index, card in enumerate(self._cards) if self._chosen >> index & 1])

    def __str__(self) -> str:
        return f"exchange {write_cards(self.cards)}"


@final
class End(Action):
    kind: ClassVar[str] = "end"


END: Final = End()
BARE_TOP: Final = Top()
TAKES: Final = (Take(0), Take(len(SLOTS) - 1))
# Making an action costs more than carrying it out, so the common ones are made only once.
PLAYS: Final = {
    card.order: [Play(card, slot) for slot in range(len(SLOTS))] for card in CARDS.values()
}
MOVES: Final = [[Move(source, slot) for slot in range(len(SLOTS))] for source in range(len(SLOTS))]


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
