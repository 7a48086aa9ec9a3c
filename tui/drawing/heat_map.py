"""Draws a heat map, which is a table of percentages with a background colour for each value."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import Ink, bold, mix
from cardhall.tui.drawing.geometry import abridge, wrap
from cardhall.tui.drawing.sheet import Cell, draw_lines, middle

_ABOVE, _BELOW = "#16a37a", "#8a63e0"
_LONGEST_NAME, _NARROWEST_COLUMN, _WIDEST_COLUMN = 18, 5, 20
_MOST_HEADING_LINES = 3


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

    def paint(self, canvas: Canvas, scroll: Offset) -> Size:
        """Draws the part that is in view at a scroll position, and returns the size of the whole.

        The caption and the headings of the rows and columns do not scroll out of view.
        """
        room, caption = canvas.area, wrap(self.caption, canvas.area.width)
        left = min(_LONGEST_NAME, max(cell_len(heading.text) for heading in self.rows)) + 1
        width = max(
            _NARROWEST_COLUMN, min(_WIDEST_COLUMN, (room.width - left) // len(self.columns))
        )
        longest = max(cell_len(heading.text) for heading in self.columns)
        # Headings that are wider than their columns are staggered over several lines.
        lines = min(_MOST_HEADING_LINES, math.ceil((longest + 1) / width))
        top = len(caption) + 1 + lines
        height = self._row_height(room.height - top)
        xs = [left - scroll.x + width * n for n in range(len(self.columns))]
        rows = [Region(0, top - scroll.y + height * n, left, height) for n in range(len(self.rows))]

        for number, row in enumerate(rows):
            if top - height < row.y < room.height:
                for column, x in enumerate(xs):
                    if -width < x < room.width:
                        self._draw_cell(canvas, Region(x, row.y, width, height), number, column)
                canvas.fill(row, canvas.palette.panel)
                name, ink = self.rows[number]
                canvas.right(row, middle(row), f"{abridge(name, left - 1)} ", ink)
        canvas.fill(Region(0, 0, room.width, top), canvas.palette.panel)
        draw_lines(canvas, 0, caption, canvas.palette.faint)
        for number, ((name, ink), x) in enumerate(zip(self.columns, xs, strict=True)):
            if x >= left and lines == 1:
                canvas.centre(Region(x, 0, width, 1), top - 1, name, ink)
            elif x >= left:
                space = min(lines * width, width * (len(xs) - number + 1)) - 2
                canvas.text(x + 1, top - lines + number % lines, f"▾{abridge(name, space)}", ink)
        overhang = width + 1 if lines > 1 else 0
        return Size(left + width * len(xs) + overhang, top + height * len(rows))

    def _row_height(self, lines: int) -> int:
        """Returns the largest row height at which all rows fit into `lines` lines, or else 1."""
        for height in (5, 3):
            if height * len(self.rows) <= lines:
                return height
        return 1

    def _draw_cell(self, canvas: Canvas, place: Region, row: int, column: int) -> None:
        palette, share = canvas.palette, self.shares[row][column]
        if share is None:
            canvas.centre(place, middle(place), "·", palette.faint)
            return
        heat = min(1.0, abs(share - self.even) / (self.reach or 1))
        colour = mix(palette.raised, _ABOVE if share > self.even else _BELOW, round(0.8 * heat, 2))
        canvas.fill(place, colour)
        if (row, column) == self.marked:
            canvas.centre(place, middle(place), f"★{share:.0%}", bold(palette.text))
        else:
            canvas.centre(place, middle(place), f"{share:3.0%}", Ink(palette.text))
