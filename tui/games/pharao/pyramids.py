"""Pyramids of bricks. All on a table share one scale, so that the better one looks bigger."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from textual.geometry import Region

from cardhall.engine.games.pharao.cards import JOKER, NUMBERS
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import BLACK, bold, mix
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.themes import GOLD
from cardhall.tui.drawing.tiles import draw_ghost, draw_tile, overhang
from cardhall.tui.games.pharao.faces import chip


class Brick(NamedTuple):
    """A card in a pyramid. A ghost is one that only a proposal has."""

    value: int
    joker: bool
    ghost: bool


class Scale(NamedTuple):
    """A brick's width, with its mortar, and its height."""

    width: int
    height: int

    def size_of(self, pyramid: Pyramid) -> tuple[int, int]:
        height = pyramid.levels * self.height + overhang(self.height)
        return max(pyramid.widths) * self.width, height


SCALES = (Scale(8, 3), Scale(6, 2), Scale(4, 2), Scale(4, 1), Scale(3, 1))
Decorator = Callable[[Brick, Face], tuple[Face, str]]
"""Gives a brick's face as it is shown, and a sign to put on it."""
Placed = list[tuple[Brick, Region]]


def draw_pyramid(
    canvas: Canvas,
    area: Region,
    scale: Scale,
    pyramid: Pyramid,
    solid: Pyramid | None,
    decorate: Decorator = lambda brick, face: (face, ""),
) -> Placed:
    """Stands `pyramid` on the bottom of `area`. The bricks that `solid` lacks are ghosts."""
    levels = [_bricks(pyramid, solid, value) for value in pyramid.values]
    width, height = scale.size_of(pyramid)
    if width > area.width or height > area.height:
        return _draw_folded(canvas, area, levels[::-1], decorate)
    placed, mortar = [], 1 if scale.width > 3 else 0
    for up, level in enumerate(levels, start=1):
        y = area.bottom - up * scale.height - overhang(scale.height)
        for number, x in enumerate(spread(area, [scale.width] * len(level), 0)):
            brick, place = level[number], Region(x, y, scale.width - mortar, scale.height)
            face, sign = decorate(brick, _face(brick))
            if not mortar and number % 2:  # bricks that touch would run together
                face = replace(face, paper=mix(face.paper, BLACK, 0.12))
            _draw_brick(canvas, place, brick, face, sign)
            if mortar and not (brick.ghost or canvas.appearance.lines):
                top, shade = 2 * y + overhang(scale.height), mix(face.paper, BLACK, 0.45)
                canvas.pixels(place.right, top, 1, 2 * scale.height, shade)
            placed.append((brick, place))
    return placed


def _bricks(pyramid: Pyramid, solid: Pyramid | None, value: int) -> list[Brick]:
    counts = zip(pyramid.level(value), solid.level(value) if solid else (0, 0), strict=True)
    return [
        Brick(value, bool(joker), index >= standing)
        for joker, (count, standing) in enumerate(counts)
        for index in range(count)
    ]


def _face(brick: Brick) -> Face:
    return chip(JOKER if brick.joker else NUMBERS[brick.value])


def _draw_brick(canvas: Canvas, place: Region, brick: Brick, face: Face, sign: str) -> None:
    if brick.ghost:
        draw_ghost(canvas, place, replace(face, paper=GOLD), bold(canvas.palette.text), 0.35)
    else:
        draw_tile(canvas, place, face, sign)


def _draw_folded(
    canvas: Canvas, area: Region, levels: list[list[Brick]], decorate: Decorator
) -> Placed:
    """Equal bricks become one, such as 1×8. If need be, the levels then run on like words."""
    groups = [[(brick, len(list(run))) for brick, run in groupby(level)] for level in levels]
    lines = [[(brick, _label(brick, count)) for brick, count in level] for level in groups]
    if len(lines) > area.height or max(map(_width, lines)) > area.width:
        flat, lines = [labelled for line in lines for labelled in line], [[]]
        for labelled in flat:
            if _width([*lines[-1], labelled]) > area.width:
                lines.append([])
            lines[-1].append(labelled)
    placed = []
    for y, line in enumerate(lines, start=area.bottom - len(lines)):
        lefts = spread(area, [len(label) + 2 for _, label in line], 0)
        for (brick, label), x in zip(line, lefts, strict=True):
            place, (face, sign) = Region(x, y, len(label) + 2, 1), decorate(brick, _face(brick))
            _draw_brick(canvas, place, brick, replace(face, label=label), sign)
            placed.append((brick, place))
    return placed


def _label(brick: Brick, count: int) -> str:
    return _face(brick).label + (f"×{count}" if count > 1 else "")


def _width(line: list[tuple[Brick, str]]) -> int:
    return sum(len(label) + 2 for _, label in line)
