"""A grid of shares in heat colours. The names on both axes stay in view."""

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
_LONGEST_NAME, _NARROWEST, _WIDEST = 18, 5, 20
_MOST_HEADING_LINES = 3


@dataclass(frozen=True)
class HeatMap:
    caption: str
    rows: Sequence[Cell]
    columns: Sequence[Cell]
    shares: Sequence[Sequence[float | None]]
    even: float = 0.5
    """The share that has no colour."""
    reach: float = 0.5
    """How far from that the colours are at their fullest."""
    marked: tuple[int, int] | None = None
    """The row and column of a cell that gets a star."""

    def paint(self, canvas: Canvas, scroll: Offset) -> Size:
        room, caption = canvas.area, wrap(self.caption, canvas.area.width)
        left = min(_LONGEST_NAME, max(cell_len(each.text) for each in self.rows)) + 1
        width = max(_NARROWEST, min(_WIDEST, (room.width - left) // len(self.columns)))
        longest = max(cell_len(each.text) for each in self.columns)
        # Names that are wider than their columns take turns on several lines.
        lines = min(_MOST_HEADING_LINES, math.ceil((longest + 1) / width))
        top = len(caption) + 1 + lines
        height = next((h for h in (5, 3) if top + h * len(self.rows) <= room.height), 1)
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
