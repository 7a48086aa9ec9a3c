"""Cards on the move: in the air between two places, or under the pointer."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region

from cardhall.tui.drawing.canvas import BOLD, HEAVY, Canvas, Spot
from cardhall.tui.drawing.cards import BACK, Face, draw_card

FACE_DOWN = Face("░░░", BACK)
_MOST_SHOWN = 5


class Flight(NamedTuple):
    faces: Sequence[Face]
    source: Spot
    target: Spot
    changes: Spot | None = None
    """The part of the table that stays as it was until the cards land."""


def draw_bundle(canvas: Canvas, centre: Offset, faces: Sequence[Face]) -> Region:
    """Draws cards that overlap downwards, and returns the room that they take."""
    faces = faces[:_MOST_SHOWN]
    width = max(7, *(len(face.label) + 2 for face in faces))
    room = Region(centre.x - width // 2, centre.y - 1, width, len(faces) + 2)
    for index, face in enumerate(faces):
        place = Region(room.x, room.y + index, width, 3)
        draw_card(canvas, place, face, HEAVY)
        if index < len(faces) - 1:
            canvas.centre(place, place.y, face.label, face.ink + BOLD)
    return room


def draw_flights(
    canvas: Canvas, before: Canvas, flights: Sequence[Flight], progress: float
) -> list[Region]:
    """Draws one frame over the table as it now is, and returns the parts that it touched."""
    touched = [canvas.places[each.changes] for each in flights if each.changes in canvas.places]
    for area in touched:
        canvas.paste(before, area)
    eased = progress * (2 - progress)
    for flight in flights:
        source, target = before.places.get(flight.source), canvas.places.get(flight.target)
        if source and target and flight.faces:
            start, end = (Offset(*map(int, place.center)) for place in (source, target))
            touched.append(draw_bundle(canvas, start.blend(end, eased), flight.faces))
    return touched
