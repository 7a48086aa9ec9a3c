"""Draws cards that are moving, either in an animation or because the player drags them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import Face, draw_card

_MOST_SHOWN = 4
_WIDTH, _HEIGHT, _STEP = 8, 4, 6


class Flight(NamedTuple):
    """An animation in which cards fly from one spot on the table to another."""

    faces: Sequence[Face]
    source: Spot
    target: Spot
    changes: Spot | None = None
    """The spot that the cards will change, which keeps its old picture until they land."""


def draw_bundle(canvas: Canvas, centre: Offset, faces: Sequence[Face]) -> None:
    """Draws the first few of `faces` as small overlapping cards, centred on a point."""
    faces = faces[:_MOST_SHOWN]
    left = centre.x - (_WIDTH + _STEP * (len(faces) - 1)) // 2
    for index, face in enumerate(faces):
        place = Region(left + _STEP * index, centre.y - _HEIGHT // 2, _WIDTH, _HEIGHT)
        draw_card(canvas, place, face)


def draw_flights(
    canvas: Canvas, before: Canvas, flights: Sequence[Flight], progress: float
) -> None:
    """Draws one frame of the flights, at a `progress` from 0 to 1.

    `canvas` shows the table after the action, and `before` shows it before the action.
    """
    for flight in flights:
        if flight.changes in canvas.places:
            canvas.paste(before, canvas.places[flight.changes])
    eased = progress * (2 - progress)  # The cards start fast and slow down.
    for flight in flights:
        source, target = before.places.get(flight.source), canvas.places.get(flight.target)
        if source and target:
            start, end = (Offset(*map(int, place.center)) for place in (source, target))
            draw_bundle(canvas, start.blend(end, eased), flight.faces)
