"""A grid to draw a table on, which knows the appearance and remembers what can be clicked where."""

from typing import NamedTuple

from textual.geometry import Region

from cardhall.tui.drawing.colours import Ink
from cardhall.tui.drawing.grid import Grid
from cardhall.tui.drawing.themes import Appearance


class Spot(NamedTuple):
    """Something on the table that can be picked, such as `Spot("row", (2,))`."""

    kind: str
    at: tuple[int, ...] = ()
    id: str = ""
    """Of a button."""


class Canvas(Grid):
    def __init__(self, width: int, height: int, appearance: Appearance) -> None:
        super().__init__(width, height, appearance.palette.panel, appearance.palette.text)
        self.appearance, self.palette = appearance, appearance.palette
        self._hits: list[tuple[Region, Spot]] = []
        self.anchors: dict[Spot, Region] = {}
        """Where the cursor and a hint's star show on each spot. Its outermost cells are blank."""
        self.places: dict[Spot, Region] = {}
        """Where things lie, for cards to fly between."""

    def mark(self, spot: Spot, area: Region, anchor: Region | None = None) -> None:
        """Makes `area` pick `spot`. Later marks lie on top of earlier ones."""
        self.catch(spot, area)
        self.anchors.setdefault(spot, anchor or area)
        self.places.setdefault(spot, anchor or area)

    def catch(self, spot: Spot, area: Region) -> None:
        """Like `mark`, for the mouse alone."""
        self._hits.append((area, spot))

    def flag(self, spot: Spot, left: str, right: str, ink: Ink) -> None:
        """Puts two signs on the edges of a spot."""
        if area := self.anchors.get(spot):
            middle = area.y + area.height // 2
            self.text(area.x, middle, left, ink)
            self.text(area.right - 1, middle, right, ink)

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for area, spot in reversed(self._hits) if area.contains(x, y)), None)
