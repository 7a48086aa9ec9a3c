"""Helpers for scrollable drawings, above all for tables with columns of text and numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import PLAIN, Ink
from cardhall.tui.drawing.geometry import wrap

Picture = Callable[[Canvas, Offset], Size]
"""A drawing that may be larger than its window, as a function. The function draws the part that is
in view at a scroll position, and returns the size of the whole drawing."""


class Cell(NamedTuple):
    """An entry of a table, with the style in which it is written."""

    text: str
    ink: Ink = PLAIN


class Column(NamedTuple):
    """A column of a table, with its heading and an entry for each row."""

    heading: str
    cells: Sequence[Cell | str]
    left: bool = False
    """Whether the column is aligned on the left. By default it is aligned on the right."""

    @property
    def width(self) -> int:
        texts = (cell if isinstance(cell, str) else cell.text for cell in self.cells)
        return max(map(cell_len, [self.heading, *texts]))


class Table:
    """A table of text and numbers, whose headings stay in view while its rows scroll.

    To add portraits or bars to the rows, draw them before calling `draw`, so that the headings
    cover whatever has scrolled under them.
    """

    def __init__(
        self, canvas: Canvas, corner: Offset, columns: Sequence[Column], *, row_height: int = 1
    ) -> None:
        """Lays out the table with its top left at `corner`, which may be off the canvas."""
        self._canvas, self._corner, self._columns = canvas, corner, columns
        self._row_height, self._count = row_height, len(columns[0].cells)
        widths = [column.width for column in columns]
        gap = 2 if canvas.area.width - sum(widths) >= 2 * len(widths) + 14 else 1
        self.places: list[Region] = []
        """For each column, a region that has the column's x and width."""
        self.right = corner.x
        for width in widths:
            self.places.append(Region(self.right, 0, width, 1))
            self.right += width + gap
        self.bottom = corner.y + 1 + row_height * self._count

    def rows(self) -> Iterator[tuple[int, Region]]:
        """Yields the index and the region of each row that is at least partly on the canvas."""
        for number in range(self._count):
            top = self._corner.y + 1 + number * self._row_height
            if -self._row_height < top < self._canvas.area.height:
                yield number, Region(0, top, self._canvas.area.width, self._row_height)

    def draw(self) -> None:
        canvas = self._canvas
        for number, row in self.rows():
            self._draw_line(middle(row), [column.cells[number] for column in self._columns])
        top = min(max(0, self._corner.y), self.bottom - 1)
        canvas.fill(Region(0, top, canvas.area.width, 1), canvas.palette.panel)
        headings = [Cell(column.heading, canvas.palette.faint) for column in self._columns]
        self._draw_line(top, headings)

    def _draw_line(self, y: int, cells: Sequence[Cell | str]) -> None:
        for column, place, cell in zip(self._columns, self.places, cells, strict=True):
            text, ink = Cell(cell) if isinstance(cell, str) else cell
            if text.strip():
                x = place.x if column.left else place.right - cell_len(text)
                self._canvas.text(x, y, text, ink)


def middle(row: Region) -> int:
    """Returns the y of a region's middle line, or of the upper one if there are two."""
    return row.y + (row.height - 1) // 2


def wrapped(sentences: Iterable[str], width: int) -> list[str]:
    """Wraps sentences into lines of at most `width` cells. Each sentence starts a new line."""
    return [line for sentence in sentences for line in wrap(sentence, width)]


def draw_lines(canvas: Canvas, top: int, lines: Sequence[str], ink: Ink = PLAIN) -> int:
    """Writes lines at the left edge from line `top` down, and returns the y of the next line."""
    for y, line in enumerate(lines, start=top):
        canvas.text(0, y, line, ink)
    return top + len(lines)
