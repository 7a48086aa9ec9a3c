"""Primo's events in plain words."""

from collections.abc import Sequence

from cardhall.engine.primo.events import PrimoEvent
from cardhall.engine.primo.rules import SLOTS
from cardhall.engine.primo.state import PrimoState
from cardhall.tui.primo.faces import name
from cardhall.tui.words import Cast, Line, counted

_LOUD = {"jam", "complete", "out", "stall"}


def narrate(events: Sequence[PrimoEvent], cast: Cast) -> list[Line]:
    return [Line(_tell(event, cast), event.kind in _LOUD) for event in events]


def face_down(state: PrimoState, cast: Cast) -> list[Line]:
    return [
        Line(f"{cast.whose(seat, first=True)} pile, from the top: {' '.join(map(name, pile))}")
        for seat, pile in enumerate(state.piles)
        if pile
    ]


def _tell(event: PrimoEvent, cast: Cast) -> str:
    seat, row = event.seat, SLOTS[event.row]
    cards = " ".join(map(name, event.cards)) or counted(event.count, "card")
    match event.kind:
        case "play":
            return f"{cast.does(seat, 'lay')} {cards} in row {row}."
        case "move":
            moved = cards if event.count < 4 else _span(event)
            return f"{cast.does(seat, 'move')} {moved} from row {SLOTS[event.source]} to {row}."
        case "top" if event.cards:
            return f"{cast.does(seat, 'play')} a Top: {cards} now heads row {row}."
        case "top":
            return f"{cast.does(seat, 'throw')} away a Top."
        case "take":
            return f"{cast.does(seat, 'play')} a Take from row {row}."
        case "receive":
            return f"{cards} goes from row {row} onto {cast.whose(seat)} pile."
        case "exchange":
            return f"{cast.does(seat, 'exchange')} {cards}."
        case "end":
            return f"{cast.does(seat, 'end')} the turn."
        case "pass":
            return f"{cast.does(seat, 'skip')} the turn."
        case "draw":
            return f"{cast.does(seat, 'draw')} {cards}."
        case "complete":
            return f"Row {row} runs from 13 to 1, and leaves the game."
        case "jam":
            return f"Jam! The table is stuck, so row {row} ({_span(event)}) leaves the game."
        case "out":
            return f"{cast.does(seat, 'shed')} the last card!"
    return "Nobody has laid a card for six rounds, so the game ends."


def _span(event: PrimoEvent) -> str:
    return " to ".join(dict.fromkeys([name(event.cards[0]), name(event.cards[-1])]))
