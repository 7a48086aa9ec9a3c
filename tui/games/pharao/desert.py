"""Paints the desert behind the table: at dusk, by day, or plain black for high contrast."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BLACK, WHITE, Ink, gradient, mix
from cardhall.tui.drawing.sprites import sprites
from cardhall.tui.drawing.themes import Appearance


class _Scenery(NamedTuple):
    """The colours of the desert in one theme. The sky and the sand are gradients."""

    sky: tuple[str, ...]
    sand: tuple[str, ...]
    sun: str
    dunes: str


_SCENERY = {
    "dark": _Scenery(
        sky=("#14143c", "#2a1d55", "#522a66", "#8f3f62", "#d0694c"),
        sand=("#7d5230", "#664028", "#452a1e"),
        sun="#f7a85a",
        dunes="#5a2c48",
    ),
    "light": _Scenery(
        sky=("#8cc4ee", "#b5dcf5", "#f7ecd2"),
        sand=("#e8c98e", "#dcb674", "#cfa260"),
        sun="#fffbe6",
        dunes="#dcc096",
    ),
}
_IN_256_COLOURS = {
    "dark": _Scenery(("#00005f", "#5f005f", "#87005f"), ("#875f00",), "#ffaf5f", "#121212"),
    "light": _Scenery(("#87d7ff", "#afd7ff"), ("#d7af87",), "#ffffd7", "#d7af87"),
}


def paint_desert(canvas: Canvas, area: Region, horizon: int) -> None:
    """Paints the sky and the sand over an area. `horizon` is the first line of sand."""
    canvas.paste(_desert(area, horizon, canvas.appearance), area)


@lru_cache(maxsize=8)
def _desert(area: Region, horizon: int, appearance: Appearance) -> Canvas:
    canvas = Canvas(area.right, area.bottom, appearance)
    sky, sand = area.split_horizontal(horizon - area.y)
    scenery = (_SCENERY if appearance.true_colour else _IN_256_COLOURS).get(appearance.palette.name)
    if not scenery or appearance.lines:
        canvas.fill(sky, scenery.sky[0] if scenery else BLACK)
        canvas.fill(sand, scenery.sand[-1] if scenery else BLACK)
        canvas.text(sand.x, sand.y, "▔" * sand.width, appearance.palette.faint)
        return canvas
    for part, stops in ((sky, scenery.sky), (sand, scenery.sand)):
        for y, colour in enumerate(gradient(stops, part.height), start=part.y):
            canvas.fill(Region(part.x, y, part.width, 1), colour)
    if appearance.palette.is_dark:
        _paint_stars(canvas, sky)
    _paint_sun(canvas, sky, scenery.sun)
    _paint_dunes(canvas, sky, scenery.dunes)
    if appearance.true_colour:
        _paint_ripples(canvas, sand)
    return canvas


def _paint_stars(canvas: Canvas, sky: Region) -> None:
    rng = Random(1)  # a fixed seed gives the same sky every time
    for _ in range(sky.area // 70):
        x, y = rng.randrange(sky.x, sky.right), sky.y + int(sky.height * 0.6 * rng.random())
        canvas.text(x, y, "·", Ink(mix(canvas.ground_at(x, y), WHITE, rng.uniform(0.25, 0.6))))


def _paint_sun(canvas: Canvas, sky: Region, colour: str) -> None:
    """Paints the setting sun at the far right, where it is behind no player's name or score."""
    radius, middle = min(9, sky.height * 2 // 3), sky.x + sky.width * 8 // 9
    for up in range(radius + radius // 3):
        half = round(math.sqrt(radius**2 - (up - radius // 3) ** 2))
        y = 2 * sky.bottom - 1 - up
        canvas.pixels(middle - half, y, 2 * half, 1, mix(canvas.ground_at(0, y // 2), colour, 0.6))


def _paint_dunes(canvas: Canvas, sky: Region, colour: str) -> None:
    ground, tallest = 2 * sky.bottom, min(4, sky.height // 4)
    for x in sky.column_range:
        height = round(tallest * (0.55 + 0.3 * math.sin(x / 9 + 1) + 0.15 * math.sin(x / 4.3)))
        canvas.pixels(x, ground - height, 1, height, colour)
    if sky.height <= 12:
        return
    for name, across in (("palm", 0.7), ("camel", 0.39)):
        [sprite] = sprites(f"pharao/{name}")
        sprite.draw(canvas, sky.x + int(sky.width * across), ground - sprite.height - 1, colour)


def _paint_ripples(canvas: Canvas, sand: Region) -> None:
    rng = Random(2)
    for _ in range(sand.area // 90 if sand.height > 2 else 0):
        x, y = rng.randrange(sand.x, sand.right), rng.randrange(sand.y + 1, sand.bottom)
        canvas.pixels(x, 2 * y + 1, rng.randint(3, 9), 1, mix(canvas.ground_at(x, y), BLACK, 0.07))
