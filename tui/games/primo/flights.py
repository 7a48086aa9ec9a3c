"""Which cards move where in Primo."""

from collections.abc import Sequence

from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.flights import FACE_DOWN, Flight
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.faces import face


def flights(events: Sequence[PrimoEvent], view: PrimoView) -> list[Flight]:
    return [flight for event in events if (flight := _flight(event, view))]


def _flight(event: PrimoEvent, view: PrimoView) -> Flight | None:
    faces = [*map(face, event.cards)] or [FACE_DOWN] * event.count
    row, own = event.row, event.seat == view.seat
    match event.kind:
        case "play":
            return Flight(faces, _held(event, view), spots.end(row), spots.row(row))
        case "top" if event.cards:
            return Flight(faces[::-1], _held(event, view), spots.head(row), spots.row(row))
        case "move":
            return Flight(faces, spots.end(event.source), spots.end(row), spots.row(row))
        case "receive":
            return Flight(faces, spots.head(row), spots.pile(event.seat))
        case "draw" if own:
            return Flight(faces, spots.pile(event.seat), spots.seat(event.seat))
    return None


def _held(event: PrimoEvent, view: PrimoView) -> Spot:
    own = event.seat == view.seat
    return spots.hand(view.hand.index(event.cards[0])) if own else spots.seat(event.seat)
