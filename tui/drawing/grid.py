"""A grid of coloured terminal cells, on which both text and pixels can be drawn.

A cell is about twice as high as it is wide. The character `▄` with two colours therefore splits it
into two square pixels. So a y coordinate in pixels is twice the number of its line.
"""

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
"""A special colour for `Grid.pixels`, which darkens the pixels instead of replacing them."""
SOLID, DASHED, DOUBLE = "╭╮╰╯─│", "╭╮╰╯╌╎", "╔╗╚╝═║"
"""The borders for `Grid.box`. Each has four corners, a horizontal line and a vertical line."""
_Cell = tuple[str, Ink]
"""A character and its style. The character is empty in the second cell of a wide character."""
_LONGEST_GAP = 8
"""Changes that are at most this many cells apart are redrawn together, because sending the cells
between them costs less than moving the terminal's cursor."""


class Grid:
    """A rectangle of terminal cells to draw on. Whatever is drawn outside it is cut off."""

    def __init__(self, width: int, height: int, ground: str, text_colour: str) -> None:
        self.area = Region(0, 0, width, height)
        self._text_colour = text_colour
        self._cells = [[_pixel_cell(ground, ground)] * width for _ in range(height)]

    def text(self, x: int, y: int, text: str, ink: Ink = PLAIN) -> Region:
        """Writes one line of text that starts at a cell, and returns the region that it takes."""
        chars = _split_into_cells(text)
        start, stop = max(0, x), min(self.area.width, x + len(chars))
        if 0 <= y < self.area.height and start < stop:
            row, colour = self._cells[y], ink.colour or self._text_colour
            for column in range(start, stop):
                ground = ink.ground or row[column][1].ground
                row[column] = chars[column - x], _with_colours(ink, colour, ground)
            _blank_split_characters(row, start, stop)
        return Region(x, y, len(chars), 1)

    def centre(self, area: Region, y: int, text: str, ink: Ink = PLAIN) -> Region:
        """Writes text on line `y`, centred between the sides of `area` and shortened to fit."""
        text = clip(text, area.width)
        return self.text(area.x + (area.width - cell_len(text)) // 2, y, text, ink)

    def right(self, area: Region, y: int, text: str, ink: Ink = PLAIN) -> Region:
        """Writes text on line `y`, aligned with the right side of `area`."""
        return self.text(area.right - cell_len(text), y, text, ink)

    def fill(self, area: Region, colour: str) -> None:
        self.pixels(area.x, 2 * area.y, area.width, 2 * area.height, colour)

    def pixels(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        """Fills a rectangle of pixels. `y` and `height` count pixels, of which a line has two."""
        start, stop = max(0, x), min(self.area.width, x + width)
        if start >= stop or height <= 0:
            return
        for line in range(max(0, y // 2), min(self.area.height, (y + height + 1) // 2)):
            row = self._cells[line]
            upper, lower = y <= 2 * line, 2 * line + 1 < y + height
            if upper and lower and colour != SHADOW:
                row[start:stop] = [_pixel_cell(colour, colour)] * (stop - start)
            else:
                row[start:stop] = [_painted(cell, upper, lower, colour) for cell in row[start:stop]]
            _blank_split_characters(row, start, stop)

    def box(self, area: Region, border: str, ink: Ink) -> None:
        """Draws a border, such as `SOLID`, in the outermost cells of `area`."""
        top_left, top_right, bottom_left, bottom_right, across, down = list(border)
        line = across * (area.width - 2)
        self.text(area.x, area.y, top_left + line + top_right, ink)
        for y in range(area.y + 1, area.bottom - 1):
            self.text(area.x, y, down, ink)
            self.text(area.right - 1, y, down, ink)
        self.text(area.x, area.bottom - 1, bottom_left + line + bottom_right, ink)

    def ground_at(self, x: int, y: int) -> str:
        """Returns the background colour of a cell, or of the nearest cell if it is off the grid."""
        x, y = max(0, min(x, self.area.width - 1)), max(0, min(y, self.area.height - 1))
        return self._cells[y][x][1].ground

    def copy(self) -> Self:
        """Returns a copy that can be drawn on without changing the cells of this grid."""
        twin = copy(self)
        twin._cells = [row.copy() for row in self._cells]
        return twin

    def paste(self, other: "Grid", area: Region) -> None:
        """Copies the cells in `area` from another grid to the same place in this one."""
        area = area.intersection(self.area).intersection(other.area)
        for y in area.line_range:
            self._cells[y][area.x : area.right] = other._cells[y][area.x : area.right]
            _blank_split_characters(self._cells[y], area.x, area.right)

    def changes(self, before: "Grid") -> Iterator[Region]:
        """Yields the parts of lines that must be redrawn to turn `before` into this grid.

        The two grids must have the same size.
        """
        for y, (new, old) in enumerate(zip(self._cells, before._cells, strict=True)):
            if new != old:
                for start, stop in _changed_spans(new, old):
                    yield Region(start, y, stop - start, 1)

    def line(self, y: int) -> list[Segment]:
        """Converts a line to Rich segments, with one for each run of cells in the same style."""
        return [
            Segment("".join([char for char, _ink in cells]), _style(ink))
            for ink, cells in groupby(self._cells[y], key=itemgetter(1))
        ]


@lru_cache(maxsize=1024)
def _split_into_cells(text: str) -> list[str]:
    """Returns the content of each cell that the text takes.

    A wide character takes two cells, of which the second is empty. Characters of no width are
    dropped.
    """
    cells = []
    for char in text:
        if cell_len(char) == 1:
            cells.append(char)
        elif cell_len(char) == 2:
            cells += [char, ""]
    return cells


@lru_cache(maxsize=4096)
def _with_colours(ink: Ink, colour: str, ground: str) -> Ink:
    return ink._replace(colour=colour, ground=ground)


@lru_cache(maxsize=4096)
def _pixel_cell(upper: str, lower: str) -> _Cell:
    """Returns the cell that shows two pixels in the given colours, one above the other."""
    return (" ", Ink("", upper)) if upper == lower else ("▄", Ink(lower, upper))


@lru_cache(maxsize=8192)
def _painted(cell: _Cell, upper: bool, lower: bool, colour: str) -> _Cell:
    """Returns a cell with its upper pixel, its lower pixel or both painted. Any text is erased."""

    def paint(old: str) -> str:
        return mix(old, BLACK, 0.35) if colour == SHADOW else colour

    char, ink = cell
    top = ink.ground
    bottom = ink.colour if char == "▄" else ink.ground
    return _pixel_cell(paint(top) if upper else top, paint(bottom) if lower else bottom)


@lru_cache(maxsize=4096)
def _style(ink: Ink) -> Style:
    colour, ground, bold, underline = ink
    return Style(color=colour or None, bgcolor=ground, bold=bold, underline=underline)


def _changed_spans(new: list[_Cell], old: list[_Cell]) -> list[tuple[int, int]]:
    """Returns the start and stop column of each stretch in which two lines differ."""
    spans: list[tuple[int, int]] = []
    for x, cell in enumerate(new):
        if cell == old[x]:
            continue
        # A wide character must be redrawn whole, even if only one of its two cells has changed.
        char = cell[0]
        start, stop = (x, x + cell_len(char)) if char else (x - 1, x + 1)
        if spans and x - spans[-1][1] <= _LONGEST_GAP:
            start, _stop = spans.pop()
        spans.append((start, stop))
    return spans


def _blank_split_characters(row: list[_Cell], *edges: int) -> None:
    """Replaces with a space what is left of a wide character whose other half was drawn over.

    `edges` are the columns at which the new drawing starts and stops.
    """
    for edge in edges:
        first_half_before = edge > 0 and cell_len(row[edge - 1][0]) == 2
        second_half_after = edge < len(row) and not row[edge][0]
        if first_half_before != second_half_after:
            orphan = edge - 1 if first_half_before else edge
            row[orphan] = " ", row[orphan][1]
