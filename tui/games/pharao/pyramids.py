"""Draws a pyramid as large as its room allows. Every card stays readable and clickable."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from rich.style import Style
from textual.geometry import Region

from cardhall.engine.games.pharao.cards import JOKER, NUMBERS
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.tui.drawing.canvas import BOLD, DASHED, HEAVY, PLAIN, Canvas, spread
from cardhall.tui.drawing.cards import Face, draw_card
from cardhall.tui.games.pharao.faces import face


class Stone(NamedTuple):
    """A card in a pyramid. A ghost is one that only a proposal has."""

    value: int
    joker: bool
    ghost: bool


Placed = list[tuple[Stone, Region]]
IsLit = Callable[[Stone], bool]

_CARD_SIZES = ((7, 3, 1), (5, 3, 1), (5, 3, 0), (5, 2, 1), (5, 2, 0))
"""A card's width, a level's height and the gap between cards. Levels of 2 overlap."""


def draw_pyramid(
    canvas: Canvas, area: Region, pyramid: Pyramid, solid: Pyramid | None, is_lit: IsLit
) -> Placed:
    """Stands `pyramid` on the bottom of `area`; cards that `solid` lacks are ghosts."""
    levels = [_stones(pyramid, solid, value) for value in reversed(pyramid.values)]
    widest = max(map(len, levels))
    for width, step, gap in _CARD_SIZES:
        if (
            widest * (width + gap) - gap <= area.width
            and step * (len(levels) - 1) + 3 <= area.height
        ):
            return _draw_cards(canvas, area, levels, (width, step, gap), is_lit)

    single = [[(stone, 1) for stone in level] for level in levels]
    grouped = [[(stone, len(list(run))) for stone, run in groupby(level)] for level in levels]
    for rows, gap in ((single, 1), (single, 0), (grouped, 0)):
        lines = [[(stone, _chip(stone, n, is_lit(stone))) for stone, n in row] for row in rows]
        if len(lines) <= area.height and all(_width(line, gap) <= area.width for line in lines):
            return _draw_chips(canvas, area, lines, gap, is_lit)

    # Too tall for a line a level: the groups run on like words, from the top level down.
    lines = [[]]
    for stone, count in (group for level in grouped for group in level):
        chip = stone, _chip(stone, count, False)[1:-1]
        if _width([*lines[-1], chip], 1) > area.width:
            lines.append([])
        lines[-1].append(chip)
    return _draw_chips(canvas, area, lines, 1, is_lit)


def _stones(pyramid: Pyramid, solid: Pyramid | None, value: int) -> list[Stone]:
    counts = zip(pyramid.level(value), solid.level(value) if solid else (0, 0), strict=True)
    return [
        Stone(value, bool(joker), index >= standing)
        for joker, (count, standing) in enumerate(counts)
        for index in range(count)
    ]


def _face(canvas: Canvas, stone: Stone) -> Face:
    look = face(JOKER if stone.joker else NUMBERS[stone.value])
    return Face(look.label, canvas.palette.felt + canvas.palette.lit) if stone.ghost else look


def _draw_cards(
    canvas: Canvas,
    area: Region,
    levels: list[list[Stone]],
    size: tuple[int, int, int],
    is_lit: IsLit,
) -> Placed:
    width, step, gap = size
    placed = []
    for depth, level in enumerate(levels):
        y = area.bottom - 3 - step * (len(levels) - 1 - depth)
        for stone, x in zip(level, spread(area, [width] * len(level), gap), strict=True):
            place = Region(x, y, width, 3)
            border = DASHED if stone.ghost else HEAVY if is_lit(stone) else PLAIN
            draw_card(canvas, place, _face(canvas, stone), border)
            if is_lit(stone):
                canvas.centre(place, y, "▾", canvas.palette.primary)
            placed.append((stone, place))
    return placed


def _chip(stone: Stone, count: int, lit: bool) -> str:
    left, right = "()" if stone.ghost else "»«" if lit else "[]"
    times = f"×{count}" if count > 1 else ""
    return f"{left}{'J' if stone.joker else stone.value}{times}{right}"


def _width(line: list[tuple[Stone, str]], gap: int) -> int:
    return sum(len(text) + gap for _, text in line) - gap


def _draw_chips(
    canvas: Canvas, area: Region, lines: list[list[tuple[Stone, str]]], gap: int, is_lit: IsLit
) -> Placed:
    placed = []
    for y, line in enumerate(lines, start=area.bottom - len(lines)):
        lefts = spread(area, [len(text) for _, text in line], gap)
        for (stone, text), x in zip(line, lefts, strict=True):
            ink = _face(canvas, stone).ink + BOLD + Style(underline=is_lit(stone))
            placed.append((stone, canvas.text(x, y, text, ink)))
    return placed
