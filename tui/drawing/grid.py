"""A grid of coloured characters. `▄` with two colours makes each cell two square pixels."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Self

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region

from cardhall.tui.drawing.colours import BLACK, PLAIN, Ink, mix
from cardhall.tui.drawing.geometry import clip

SHADOW = "shadow"
"""In place of a colour: it darkens what is there."""
SOLID, DASHED, DOUBLE = "╭╮╰╯─│", "╭╮╰╯╌╎", "╔╗╚╝═║"
_Cell = tuple[str, Ink]
_WORTH_SKIPPING = 8
"""Unchanged cells between two changes. Fewer cost less to send than a jump of the cursor."""


class Grid:
    def __init__(self, width: int, height: int, ground: str, text_colour: str) -> None:
        self.area = Region(0, 0, width, height)
        self._text_colour = text_colour
        self._cells = [[_pixels(ground, ground)] * width for _ in range(height)]

    def text(self, x: int, y: int, text: str, ink: Ink = PLAIN) -> Region:
        cells = _cells(text)
        start, stop = max(0, x), min(self.area.width, x + len(cells))
        if 0 <= y < self.area.height and start < stop:
            row, colour = self._cells[y], ink.colour or self._text_colour
            for at in range(start, stop):
                row[at] = cells[at - x], _resolved(ink, colour, ink.ground or row[at][1].ground)
            _mend(row, start, stop)
        return Region(x, y, len(cells), 1)

    def centre(self, area: Region, y: int, text: str, ink: Ink = PLAIN) -> Region:
        text = clip(text, area.width)
        return self.text(area.x + (area.width - cell_len(text)) // 2, y, text, ink)

    def right(self, area: Region, y: int, text: str, ink: Ink = PLAIN) -> Region:
        return self.text(area.right - cell_len(text), y, text, ink)

    def fill(self, area: Region, colour: str) -> None:
        self.pixels(area.x, 2 * area.y, area.width, 2 * area.height, colour)

    def pixels(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        """A rectangle, of which `y` and `height` count half cells."""
        start, stop = max(0, x), min(self.area.width, x + width)
        if start >= stop or height <= 0:
            return
        for line in range(max(0, y // 2), min(self.area.height, (y + height + 1) // 2)):
            row, upper, lower = self._cells[line], y <= 2 * line, 2 * line + 1 < y + height
            if upper and lower and colour != SHADOW:
                row[start:stop] = [_pixels(colour, colour)] * (stop - start)
            else:
                row[start:stop] = [_painted(each, upper, lower, colour) for each in row[start:stop]]
            _mend(row, start, stop)

    def box(self, area: Region, border: str, ink: Ink) -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = list(border)
        line = across * (area.width - 2)
        self.text(area.x, area.y, top_left + line + top_right, ink)
        for y in range(area.y + 1, area.bottom - 1):
            self.text(area.x, y, down, ink)
            self.text(area.right - 1, y, down, ink)
        self.text(area.x, area.bottom - 1, bottom_left + line + bottom_right, ink)

    def ground_at(self, x: int, y: int) -> str:
        x, y = max(0, min(x, self.area.width - 1)), max(0, min(y, self.area.height - 1))
        return self._cells[y][x][1].ground

    def copy(self) -> Self:
        twin = copy(self)
        twin._cells = [row.copy() for row in self._cells]
        return twin

    def paste(self, other: "Grid", area: Region) -> None:
        """Takes the cells that `other` has at the same place."""
        area = area.intersection(self.area).intersection(other.area)
        for y in area.line_range:
            self._cells[y][area.x : area.right] = other._cells[y][area.x : area.right]
            _mend(self._cells[y], area.x, area.right)

    def changes(self, before: "Grid") -> Iterator[Region]:
        """The runs of cells that differ from those of a grid of the same size."""
        for y, (new, old) in enumerate(zip(self._cells, before._cells, strict=True)):
            runs: list[list[int]] = []
            for x in range(len(new)) if new != old else ():
                if new[x] != old[x]:
                    if not runs or x - runs[-1][1] > _WORTH_SKIPPING:
                        runs.append([x - (not new[x][0]), 0])  # a wide character is sent whole
                    runs[-1][1] = x + max(1, cell_len(new[x][0]))
            yield from (Region(start, y, stop - start, 1) for start, stop in runs)

    def line(self, y: int) -> list[Segment]:
        runs = groupby(self._cells[y], key=itemgetter(1))
        return [Segment("".join(map(itemgetter(0), cells)), _style(ink)) for ink, cells in runs]


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    """A wide character takes two cells, of which the second is empty."""
    return [cell for char in text for cell in (char, "")[: cell_len(char)]]


@lru_cache(maxsize=4096)
def _resolved(ink: Ink, colour: str, ground: str) -> Ink:
    return ink._replace(colour=colour, ground=ground)


@lru_cache(maxsize=4096)
def _pixels(upper: str, lower: str) -> _Cell:
    return (" ", Ink("", upper)) if upper == lower else ("▄", Ink(lower, upper))


@lru_cache(maxsize=8192)
def _painted(cell: _Cell, upper: bool, lower: bool, colour: str) -> _Cell:
    def half(old: str, paints: bool) -> str:
        new = mix(old, BLACK, 0.35) if colour == SHADOW else colour
        return new if paints else old

    char, ink = cell
    return _pixels(half(ink.ground, upper), half(ink.colour if char == "▄" else ink.ground, lower))


@lru_cache(maxsize=4096)
def _style(ink: Ink) -> Style:
    colour, ground, bold, underline = ink
    return Style(color=colour or None, bgcolor=ground, bold=bold, underline=underline)


def _mend(row: list[_Cell], *edges: int) -> None:
    """Blanks the half of a wide character that has lost its other half at an edge."""
    for edge in edges:
        opens = edge > 0 and cell_len(row[edge - 1][0]) == 2
        closes = edge < len(row) and not row[edge][0]
        if opens != closes:
            row[edge - opens] = " ", row[edge - opens][1]
