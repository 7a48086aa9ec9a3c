"""Draws a heat map, which is a table of percentages with a background colour for each value."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import Ink, bold, mix
from cardhall.tui.drawing.geometry import abridged, wrap
from cardhall.tui.drawing.sheet import Cell, draw_lines, middle

_ABOVE, _BELOW = "#16a37a", "#8a63e0"
_STRENGTH = 0.55
"""The most of either colour that a cell takes on. With more, its text would have a contrast below
4.5 in the dark theme."""
_LONGEST_NAME, _NARROWEST_COLUMN, _WIDEST_COLUMN = 18, 5, 20
_MOST_HEADING_LINES = 3
_OVERHANG = 10
"""The cells by which a staggered heading may be wider than its column."""


@dataclass(frozen=True)
class HeatMap:
    """A table of shares, in which high values are green and low values are purple."""

    caption: str
    rows: Sequence[Cell]
    """The heading of each row."""
    columns: Sequence[Cell]
    """The heading of each column."""
    shares: Sequence[Sequence[float | None]]
    """For each row and column, a value from 0 to 1, or None if there is no value."""
    even: float = 0.5
    """The neutral share, which is neither green nor purple."""
    reach: float = 0.5
    """The distance from the neutral share at which the colours reach their full strength."""
    marked: tuple[int, int] | None = None
    """The row and the column of the cell that is marked with a star, if any."""
    notes: Sequence[Sequence[str]] = ()
    """For each row and column, a short text that is written under the share, if any."""
    other_headings: Sequence[str] = ()
    """The headings of related maps, from which a shortened heading must differ too."""

    def paint(self, canvas: Canvas, scroll: Offset, lines: int | None = None) -> Size:
        """Draws the part that is in view at a scroll position, and returns the size of the whole.

        The caption and the headings stay in view while any row is. The rows grow to fill `lines`
        lines, or else the canvas. With a negative `scroll.y`, the map starts lower on the canvas.
        """
        room, caption = canvas.area, wrap(self.caption, canvas.area.width)
        left = min(_LONGEST_NAME, max(cell_len(heading.text) for heading in self.rows)) + 1
        width, steps = self._column_layout(room.width - left)
        top = len(caption) + 1 + steps
        height = self._row_height((room.height if lines is None else lines) - top)
        xs = [left - scroll.x + width * n for n in range(len(self.columns))]
        rows = [Region(0, top - scroll.y + height * n, left, height) for n in range(len(self.rows))]
        head = Region(0, min(max(0, -scroll.y), rows[-1].bottom - top), room.width, top)

        for number, (row, (name, ink)) in enumerate(
            zip(rows, self._fitted(self.rows, left - 1), strict=True)
        ):
            if head.bottom - height < row.y < room.height:
                for column, x in enumerate(xs):
                    if -width < x < room.width:
                        self._draw_cell(canvas, Region(x, row.y, width, height), number, column)
                canvas.fill(row, canvas.palette.panel)
                canvas.right(row, middle(row), f"{name} ", ink)
        canvas.fill(head, canvas.palette.panel)
        draw_lines(canvas, head.y, caption, canvas.palette.faint)
        right = left + width * len(xs)
        space = width if steps == 1 else min(steps * width, width + _OVERHANG) - 2
        headings = self._fitted(self.columns, space)
        for number, ((name, ink), x) in enumerate(zip(headings, xs, strict=True)):
            if steps > 1:
                right = max(right, x + scroll.x + 2 + cell_len(name))
            if x >= left and steps == 1:
                canvas.centre(Region(x, 0, width, 1), head.bottom - 1, name, ink)
            elif x >= left:
                canvas.text(x + 1, head.bottom - steps + number % steps, f"▾{name}", ink)
        return Size(right, top + height * len(rows))

    def columns_that_fit(self, width: int) -> int:
        """Returns how many columns can be shown in `width` cells, whatever their headings are."""
        return (width - _LONGEST_NAME - 1 - _OVERHANG) // self._narrowest_column

    @property
    def _narrowest_column(self) -> int:
        return max([_NARROWEST_COLUMN, *(cell_len(note) + 1 for note in set(chain(*self.notes)))])

    def _column_layout(self, room: int) -> tuple[int, int]:
        """Returns the width of a column, and the number of lines that the headings take.

        Headings that are wider than their columns are staggered over several lines.
        """
        needed = max(cell_len(heading.text) for heading in self.columns) + 1
        width = max(self._narrowest_column, min(_WIDEST_COLUMN, room // len(self.columns)))
        if needed <= width:
            return width, 1
        width = max(self._narrowest_column, min(width, (room - _OVERHANG) // len(self.columns)))
        return width, min(_MOST_HEADING_LINES, math.ceil((needed + 1) / width))

    def _row_height(self, lines: int) -> int:
        """Returns the largest row height at which all rows fit into `lines` lines, or the least."""
        for height in (5, 3):
            if height * len(self.rows) <= lines:
                return height
        return 2 if self.notes else 1

    def _draw_cell(self, canvas: Canvas, place: Region, row: int, column: int) -> None:
        palette, share = canvas.palette, self.shares[row][column]
        if share is None:
            canvas.centre(place, middle(place), "·", palette.faint)
            return
        heat = min(1.0, abs(share - self.even) / (self.reach or 1))
        colour = mix(
            palette.raised, _ABOVE if share > self.even else _BELOW, round(_STRENGTH * heat, 2)
        )
        canvas.fill(place, colour)
        if (row, column) == self.marked:
            canvas.centre(place, middle(place), f"★{share:.0%}", bold(palette.text))
        else:
            canvas.centre(place, middle(place), f"{share:3.0%}", Ink(palette.text))
        if self.notes:
            canvas.centre(place, middle(place) + 1, self.notes[row][column], Ink(palette.text))

    def _fitted(self, headings: Sequence[Cell], width: int) -> list[Cell]:
        labels = abridged((*self.other_headings, *(text for text, _ in headings)), width)
        return [Cell(labels[text], ink) for text, ink in headings]
