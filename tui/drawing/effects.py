"""A brief celebration, or alarm, over the place where something has happened."""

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
_COUNTING = 0.6
"""The part of its time in which an effect goes through its captions. Sparks fill the rest."""


class Effect(NamedTuple):
    captions: Sequence[str]
    """Shown one after another, as a sum is counted up."""
    at: Spot
    victim: int | None = None
    holds: bool = False
    """Whether its place stays as it was until the last caption."""

    @property
    def length(self) -> int:
        """In flights of a card."""
        return 6 if len(self.captions) > 1 else 3


def draw_effect(
    canvas: Canvas, before: Canvas, effect: Effect, progress: float, seat: int | None
) -> None:
    """One frame. It is red if `seat` is its victim."""
    place = canvas.places.get(effect.at, canvas.area)
    counting = _COUNTING if len(effect.captions) > 1 else 0.0
    ink = ATTACK if effect.victim == seat and seat is not None else PRIMARY
    if progress < counting:
        caption = effect.captions[int((len(effect.captions) - 1) * progress / counting)]
        if effect.holds:
            canvas.paste(before, place)
    else:
        caption = effect.captions[-1]
        _draw_sparks(canvas, place, (progress - counting) / (1 - counting), ink.ground)
    banner = centred(place, cell_len(effect.captions[-1]) + 4, 1)
    if effect.holds:  # so that the thing that is counted can be seen
        banner = Region(banner.x, place.bottom, banner.width, 1)
    _draw_banner(canvas, banner.translate_inside(canvas.area.shrink((1, 1, 1, 1))), caption, ink)


def _draw_banner(canvas: Canvas, line: Region, caption: str, ink: Ink) -> None:
    if not canvas.appearance.lines:
        canvas.pixels(line.x + 1, 2 * line.y, line.width, 4, SHADOW)
        canvas.pixels(line.x + 1, 2 * line.y - 1, line.width - 2, 4, ink.ground)
    canvas.fill(line, ink.ground)
    canvas.text(line.x + 2, line.y, caption, ink)


def _draw_sparks(canvas: Canvas, place: Region, progress: float, colour: str) -> None:
    """They fly outwards, slow down, and fall."""
    x, y = place.center
    for spark in range(_SPARKS):
        angle, speed = 2 * math.pi * spark / _SPARKS, 10 + 5 * (spark % 3)
        reach = speed * math.sqrt(progress)
        across = round(x + 1.3 * reach * math.cos(angle))
        down = round(2 * y + 0.8 * reach * math.sin(angle) + 7 * progress**2)
        if canvas.appearance.lines:
            canvas.text(across, down // 2, "*", bold(colour))
        else:
            canvas.pixels(across, down, 1, 1, colour if spark % 4 else WHITE)
