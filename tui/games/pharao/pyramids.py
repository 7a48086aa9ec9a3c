"""Draws a pyramid of cards as a stack of bricks."""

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
    """One card in a pyramid. A ghost brick is only proposed, and is drawn see-through."""

    value: int
    joker: bool
    ghost: bool


class Scale(NamedTuple):
    """The size of a brick in cells. The width includes the gap to the next brick."""

    width: int
    height: int

    def size_of(self, pyramid: Pyramid) -> tuple[int, int]:
        """Returns the width and the height of a pyramid that is drawn at this scale."""
        height = pyramid.levels * self.height + overhang(self.height)
        return max(pyramid.widths) * self.width, height


SCALES = (Scale(8, 3), Scale(6, 2), Scale(4, 2), Scale(4, 1), Scale(3, 1))
"""The sizes that bricks can have, from the largest to the smallest."""
Decorator = Callable[[Brick, Face], tuple[Face, str]]
"""A function that may change a brick's face, and returns it with a sign to put on the brick."""
Placed = list[tuple[Brick, Region]]


def draw_pyramid(
    canvas: Canvas,
    area: Region,
    scale: Scale,
    pyramid: Pyramid,
    solid: Pyramid | None,
    decorate: Decorator = lambda brick, face: (face, ""),
) -> Placed:
    """Draws `pyramid` at the bottom of `area`, and returns each brick with its region.

    The bricks that `solid` lacks are drawn as ghosts.
    """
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
            if not mortar and number % 2:  # without a shade, touching bricks would merge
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
    """Draws a pyramid that does not fit, with equal bricks merged into one, such as "1×8".

    If it still does not fit, the levels are wrapped like the words of a paragraph.
    """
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
