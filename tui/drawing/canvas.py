"""A grid of characters to draw a table on, which remembers what can be clicked where."""

from copy import copy
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region

from cardhall.tui.drawing.themes import Palette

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
    id: str = ""
    """Of a button."""


def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def spread(area: Region, widths: list[int], gap: int) -> list[int]:
    """The left edge of each of several things, centred side by side."""
    x = area.x + (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    return [x + sum(widths[:index]) + gap * index for index in range(len(widths))]


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    """A wide character takes two cells, of which the second is empty."""
    return [cell for char in text for cell in (char, "")[: cell_len(char)]]


@lru_cache(maxsize=1024)
def _ink(beneath: Style, style: Style) -> Style:
    return beneath.background_style + Style(color=beneath.color) + style


def _mend(row: list[tuple[str, Style]], edge: int) -> None:
    """Blanks the half of a wide character that has lost its other half at `edge`."""
    opens = edge > 0 and cell_len(row[edge - 1][0]) == 2
    closes = edge < len(row) and not row[edge][0]
    if opens != closes:
        row[edge - opens] = " ", row[edge - opens][1]


class Canvas:
    def __init__(self, width: int, height: int, palette: Palette, ground: Style) -> None:
        self.area = Region(0, 0, width, height)
        self.palette = palette
        self._cells = [[(" ", ground)] * width for _ in range(height)]
        self._hits: list[tuple[Region, Spot]] = []
        self.anchors: dict[Spot, Region] = {}
        """Where the keyboard's cursor shows on each spot that it can reach."""
        self.places: dict[Spot, Region] = {}
        """Where things lie, for cards to fly between."""
        self.card_size = 2
        """The largest that the player wants: 0, 1 or 2."""

    def text(self, x: int, y: int, text: str, style: Style = NO_STYLE) -> Region:
        """Writes over what is there. A style with no background keeps the one beneath."""
        cells = _cells(text)
        start, stop = max(0, x), min(self.area.width, x + len(cells))
        if 0 <= y < self.area.height and start < stop:
            row = self._cells[y]
            beneath, ink = None, style
            for at in range(start, stop):
                if row[at][1] is not beneath:
                    beneath = row[at][1]
                    ink = _ink(beneath, style)
                row[at] = cells[at - x], ink
            _mend(row, start)
            _mend(row, stop)
        return Region(x, y, len(cells), 1)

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
        self.catch(spot, area)
        self.anchors.setdefault(spot, anchor or area)
        self.places.setdefault(spot, area)

    def catch(self, spot: Spot, area: Region) -> None:
        """Like `mark`, for the mouse alone."""
        self._hits.append((area, spot))

    def flank(self, area: Region, left: str, right: str, style: Style) -> None:
        middle = area.y + area.height // 2
        self.text(max(0, area.x - 1), middle, left, style)
        self.text(min(self.area.width - 1, area.right), middle, right, style)

    def copy(self) -> "Canvas":
        twin = copy(self)
        twin._cells = [row.copy() for row in self._cells]
        return twin

    def paste(self, other: "Canvas", area: Region) -> None:
        """Takes a part from a canvas of the same size."""
        area = area.intersection(self.area)
        for y in area.line_range:
            self._cells[y][area.x : area.right] = other._cells[y][area.x : area.right]
            _mend(self._cells[y], area.x)
            _mend(self._cells[y], area.right)

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for area, spot in reversed(self._hits) if area.contains(x, y)), None)

    def line(self, y: int) -> list[Segment]:
        runs = groupby(self._cells[y], key=lambda cell: cell[1])
        return [Segment("".join(char for char, _ in cells), style) for style, cells in runs]
