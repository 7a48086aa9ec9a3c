"""Drawings that may be larger than their window, and the table that most of them are."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import PLAIN, Ink
from cardhall.tui.drawing.geometry import wrap

Picture = Callable[[Canvas, Offset], Size]
"""Draws the part that begins at a scroll position, and gives the size of the whole."""


class Cell(NamedTuple):
    text: str
    ink: Ink = PLAIN


class Column(NamedTuple):
    heading: str
    cells: Sequence[Cell | str]
    left: bool = False
    """Whether it is aligned as text is, and not as numbers are."""

    @property
    def width(self) -> int:
        texts = (each if isinstance(each, str) else each.text for each in self.cells)
        return max(map(cell_len, [self.heading, *texts]))


class Table:
    """Its headings stay in view. What else belongs in its rows is drawn before it."""

    def __init__(
        self, canvas: Canvas, corner: Offset, columns: Sequence[Column], *, row_height: int = 1
    ) -> None:
        """`corner` is its top left on the canvas."""
        self._canvas, self._corner, self._columns = canvas, corner, columns
        self._row_height, self._count = row_height, len(columns[0].cells)
        widths = [each.width for each in columns]
        gap = 2 if canvas.area.width - sum(widths) >= 2 * len(widths) + 14 else 1
        *lefts, self.right = accumulate((width + gap for width in widths), initial=corner.x)
        self.places = [Region(x, 0, width, 1) for x, width in zip(lefts, widths, strict=True)]
        self.bottom = corner.y + 1 + row_height * self._count

    def rows(self) -> Iterator[tuple[int, Region]]:
        """Those in view, each with its number."""
        for number in range(self._count):
            top = self._corner.y + 1 + number * self._row_height
            if -self._row_height < top < self._canvas.area.height:
                yield number, Region(0, top, self._canvas.area.width, self._row_height)

    def draw(self) -> None:
        canvas = self._canvas
        for number, row in self.rows():
            self._draw_line(middle(row), [each.cells[number] for each in self._columns])
        top = min(max(0, self._corner.y), self.bottom - 1)
        canvas.fill(Region(0, top, canvas.area.width, 1), canvas.palette.panel)
        self._draw_line(top, [Cell(each.heading, canvas.palette.faint) for each in self._columns])

    def _draw_line(self, y: int, cells: Sequence[Cell | str]) -> None:
        for column, place, cell in zip(self._columns, self.places, cells, strict=True):
            text, ink = Cell(cell) if isinstance(cell, str) else cell
            if text.strip():
                x = place.x if column.left else place.right - cell_len(text)
                self._canvas.text(x, y, text, ink)


def middle(row: Region) -> int:
    return row.y + (row.height - 1) // 2


def wrapped(sentences: Iterable[str], width: int) -> list[str]:
    return [line for sentence in sentences for line in wrap(sentence, width)]


def draw_lines(canvas: Canvas, top: int, lines: Sequence[str], ink: Ink = PLAIN) -> int:
    """Returns the line below them."""
    for y, line in enumerate(lines, start=top):
        canvas.text(0, y, line, ink)
    return top + len(lines)
