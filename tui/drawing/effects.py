"""Short animations that announce an event at the table with a banner and sparks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import WHITE, Ink, bold
from cardhall.tui.drawing.geometry import centred
from cardhall.tui.drawing.grid import SHADOW
from cardhall.tui.drawing.themes import ATTACK, PRIMARY

_SPARKS = 28
_COUNTING_SHARE = 0.6
"""The share of an effect's time that is spent on the captions before the last, if there are any."""


class Effect(NamedTuple):
    """An animation that shows a banner at a spot on the table, and then a burst of sparks."""

    captions: Sequence[str]
    """The texts that the banner shows one after another, such as the steps of a sum."""
    at: Spot
    victim: int | None = None
    """The seat that was attacked, if the event is an attack. That player sees the effect in red."""
    holds: bool = False
    """Whether the spot keeps its old picture until the last caption, so that a pyramid, for
    example, stays visible while its points are counted."""

    @property
    def length(self) -> int:
        """The effect's duration, as a multiple of the time that a card takes to fly."""
        return 6 if len(self.captions) > 1 else 3


def draw_effect(
    canvas: Canvas, before: Canvas, effect: Effect, progress: float, seat: int | None
) -> None:
    """Draws one frame of an effect, at a `progress` from 0 to 1.

    `before` is the table as it was before the event. `seat` is the seat of the person who watches.
    """
    place = canvas.places.get(effect.at, canvas.area)
    counting = _COUNTING_SHARE if len(effect.captions) > 1 else 0.0
    ink = ATTACK if seat is not None and effect.victim == seat else PRIMARY
    if progress < counting:
        caption = effect.captions[int((len(effect.captions) - 1) * progress / counting)]
        if effect.holds:
            canvas.paste(before, place)
    else:
        caption = effect.captions[-1]
        _draw_sparks(canvas, place, (progress - counting) / (1 - counting), ink.ground)
    banner = centred(place, cell_len(effect.captions[-1]) + 4, 1)
    if effect.holds:  # The banner goes below the spot, so that it does not hide what is counted.
        banner = Region(banner.x, place.bottom, banner.width, 1)
    _draw_banner(canvas, banner.translate_inside(canvas.area.shrink((1, 1, 1, 1))), caption, ink)


def _draw_banner(canvas: Canvas, line: Region, caption: str, ink: Ink) -> None:
    if not canvas.appearance.lines:
        canvas.pixels(line.x + 1, 2 * line.y, line.width, 4, SHADOW)
        canvas.pixels(line.x + 1, 2 * line.y - 1, line.width - 2, 4, ink.ground)
    canvas.fill(line, ink.ground)
    canvas.text(line.x + 2, line.y, caption, ink)


def _draw_sparks(canvas: Canvas, place: Region, progress: float, colour: str) -> None:
    """Draws one frame of sparks that fly out from the centre of `place`, slow down and fall."""
    centre_x, centre_y = place.center
    for spark in range(_SPARKS):
        angle, speed = 2 * math.pi * spark / _SPARKS, 10 + 5 * (spark % 3)
        distance = speed * math.sqrt(progress)
        x = round(centre_x + 1.3 * distance * math.cos(angle))
        y = round(2 * centre_y + 0.8 * distance * math.sin(angle) + 7 * progress**2)
        if canvas.appearance.lines:
            canvas.text(x, y // 2, "*", bold(colour))
        else:
            canvas.pixels(x, y, 1, 1, WHITE if spark % 4 == 0 else colour)
