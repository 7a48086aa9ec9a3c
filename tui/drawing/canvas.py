"""The surface that screens draw on, which also remembers what can be clicked where."""

from typing import NamedTuple

from textual.geometry import Region

from cardhall.tui.drawing.colours import Ink
from cardhall.tui.drawing.grid import Grid
from cardhall.tui.drawing.themes import Appearance


class Spot(NamedTuple):
    """The identity of a thing on a canvas, such as `Spot("row", (2,))` for the third row."""

    kind: str
    at: tuple[int, ...] = ()
    """The numbers that tell this thing from others of its kind, such as a card's index."""
    id: str = ""
    """The id of the button, if the spot is a button."""


class Canvas(Grid):
    """A grid that knows the player's theme and style, and where each spot has been drawn."""

    def __init__(self, width: int, height: int, appearance: Appearance) -> None:
        super().__init__(width, height, appearance.palette.panel, appearance.palette.text)
        self.appearance, self.palette = appearance, appearance.palette
        self._click_areas: list[tuple[Region, Spot]] = []
        self.anchors: dict[Spot, Region] = {}
        """For each spot that the keyboard can reach, the region that shows the cursor or a hint's
        star. They are drawn into its leftmost and rightmost cells, which should be blank."""
        self.places: dict[Spot, Region] = {}
        """For each spot, the region where animations such as flying cards start and end."""

    def mark(self, spot: Spot, area: Region, anchor: Region | None = None) -> None:
        """Registers a spot for the mouse, the keyboard's cursor and animations.

        A click in `area` picks the spot. The cursor and animations use `anchor` if it is given.
        """
        self.catch(spot, area)
        self.anchors.setdefault(spot, anchor or area)
        self.places.setdefault(spot, anchor or area)

    def catch(self, spot: Spot, area: Region) -> None:
        """Makes a click in `area` pick `spot`, without letting the keyboard's cursor stop there."""
        self._click_areas.append((area, spot))

    def flag(self, spot: Spot, left: str, right: str, ink: Ink) -> None:
        """Highlights a spot by drawing one character at its left edge and one at its right."""
        if area := self.anchors.get(spot):
            middle = area.y + area.height // 2
            self.text(area.x, middle, left, ink)
            self.text(area.right - 1, middle, right, ink)

    def spot_at(self, x: int, y: int) -> Spot | None:
        """Returns the spot that a click on this cell picks. Where spots overlap, the last wins."""
        for area, spot in reversed(self._click_areas):
            if area.contains(x, y):
                return spot
        return None
