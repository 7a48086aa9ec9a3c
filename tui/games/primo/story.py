"""Primo's events in plain words."""

from collections.abc import Sequence

from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.tui.games.primo.faces import name
from cardhall.tui.text.words import Line, PlayerNames, counted

_LOUD = {"jam", "complete", "out", "stall"}


def narrate(events: Sequence[PrimoEvent], names: PlayerNames) -> list[Line]:
    return [Line(_tell(event, names), event.kind in _LOUD) for event in events]


def _tell(event: PrimoEvent, names: PlayerNames) -> str:
    seat, row = event.seat, SLOTS[event.row]
    cards = " ".join(map(name, event.cards)) or counted(event.count, "card")
    match event.kind:
        case "play":
            return f"{names.does(seat, 'lay')} {cards} in row {row}."
        case "move":
            moved = cards if event.count < 4 else _span(event)
            return f"{names.does(seat, 'move')} {moved} from row {SLOTS[event.source]} to {row}."
        case "top" if event.cards:
            return f"{names.does(seat, 'play')} a Top: {cards} now heads row {row}."
        case "top":
            return f"{names.does(seat, 'throw')} away a Top."
        case "take":
            return f"{names.does(seat, 'play')} a Take from row {row}."
        case "receive":
            return f"{cards} goes from row {row} onto {names.whose(seat)} pile."
        case "exchange":
            return f"{names.does(seat, 'exchange')} {cards}."
        case "end":
            return f"{names.does(seat, 'end')} the turn."
        case "pass":
            return f"{names.does(seat, 'skip')} the turn."
        case "draw":
            return f"{names.does(seat, 'draw')} {cards}."
        case "complete":
            return f"Row {row} runs from 13 to 1, and leaves the game."
        case "jam":
            return f"Jam! The table is stuck, so row {row} ({_span(event)}) leaves the game."
        case "out":
            return f"{names.does(seat, 'shed')} the last card!"
    return "Nobody has laid a card for six rounds, so the game ends."


def _span(event: PrimoEvent) -> str:
    return " to ".join(dict.fromkeys([name(event.cards[0]), name(event.cards[-1])]))
