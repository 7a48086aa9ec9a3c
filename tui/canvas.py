"""A grid of characters to draw a table on, which remembers what can be clicked where."""

from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region

from cardhall.tui.themes import Palette

PLAIN = "╭╮╰╯─│"
HEAVY = "┏┓┗┛━┃"
DOUBLE = "╔╗╚╝═║"
DASHED = "╭╮╰╯╌╎"
BOLD = Style(bold=True)
NO_STYLE = Style.null()


class Spot(NamedTuple):
    """Something on the table that can be picked, such as `Spot("row", (2,))`."""

    kind: str
    at: tuple[int, ...] = ()


def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def spread(area: Region, widths: list[int], gap: int) -> list[int]:
    """The left edge of each of several things, centred side by side."""
    x = area.x + (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    return [x + sum(widths[:index]) + gap * index for index in range(len(widths))]


class Canvas:
    def __init__(self, width: int, height: int, palette: Palette, ground: Style) -> None:
        self.area = Region(0, 0, width, height)
        self.palette = palette
        self._cells = [[(" ", ground)] * width for _ in range(height)]
        self._hits: list[tuple[Region, Spot]] = []
        self.anchors: dict[Spot, Region] = {}
        """Where the keyboard's cursor shows on each spot that it can reach."""

    def text(self, x: int, y: int, text: str, style: Style = NO_STYLE) -> Region:
        """Writes over what is there. A style with no background keeps the one beneath."""
        start = x
        for char in text:
            width = cell_len(char)
            if width and 0 <= y < self.area.height and 0 <= x <= self.area.width - width:
                row = self._cells[y]
                if not row[x][0]:  # the right half of a wide character
                    row[x - 1] = " ", row[x - 1][1]
                ink = row[x][1].background_style + Style(color=row[x][1].color) + style
                row[x : x + width] = [(char, ink), ("", ink)][:width]
                if x + width < len(row) and not row[x + width][0]:
                    row[x + width] = " ", row[x + width][1]
            x += width
        return Region(start, y, x - start, 1)

    def centre(self, area: Region, y: int, text: str, style: Style = NO_STYLE) -> Region:
        text = clip(text, area.width)
        return self.text(area.x + (area.width - cell_len(text)) // 2, y, text, style)

    def fill(self, area: Region, style: Style, char: str = " ") -> None:
        for y in area.line_range:
            self.text(area.x, y, char * area.width, style)

    def box(self, area: Region, border: str, style: Style) -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = list(border)
        line = across * (area.width - 2)
        self.text(area.x, area.y, top_left + line + top_right, style)
        for y in range(area.y + 1, area.bottom - 1):
            self.text(area.x, y, down, style)
            self.text(area.right - 1, y, down, style)
        self.text(area.x, area.bottom - 1, bottom_left + line + bottom_right, style)

    def restyle(self, area: Region, style: Style) -> None:
        area = area.intersection(self.area)
        for row in self._cells[area.y : area.bottom]:
            row[area.x : area.right] = [
                (char, ink + style) for char, ink in row[area.x : area.right]
            ]

    def mark(self, spot: Spot, area: Region, anchor: Region | None = None) -> None:
        """Makes `area` pick `spot`. Later marks lie on top of earlier ones."""
        self._hits.append((area, spot))
        self.anchors.setdefault(spot, anchor or area)

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for area, spot in reversed(self._hits) if area.contains(x, y)), None)

    def line(self, y: int) -> list[Segment]:
        runs = groupby(self._cells[y], key=lambda cell: cell[1])
        return [Segment("".join(char for char, _ in cells), style) for style, cells in runs]
