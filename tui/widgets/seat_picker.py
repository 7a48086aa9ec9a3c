"""Tiles with the players' portraits, and a widget that seats players by clicking them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import on
from textual.geometry import Region

from cardhall.tournaments.config.bots import Bots
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import draw_place
from cardhall.tui.drawing.colours import BOLD, bold
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.portraits import animals_for, colour_of, draw_portrait
from cardhall.tui.text.language import _
from cardhall.tui.widgets.forms import bot_labels
from cardhall.tui.widgets.table_widget import STEERING, TableWidget

MORE = Spot("more")
"""The tile that turns to the next page of candidates."""


class Tile(NamedTuple):
    """One player as a set-up screen shows them: a name under the portrait of an animal."""

    label: str
    animal: str
    note: str = ""
    """A word above the portrait, such as "away"."""
    key: str = ""
    """The digit that picks the tile. It is shown in the tile's corner."""
    highlighted: bool = False
    """Whether the name has the accent colour instead of the animal's."""


def bot_tiles(bots: Bots) -> list[Tile]:
    """Makes a tile for each bot of the config, in the config's order."""
    return [Tile(label, animals_for((name,))[0]) for name, label in bot_labels(bots).items()]


class SeatPicker(TableWidget, inherit_bindings=False):
    """A row with the seats of a new table, above a row with the candidates who could fill them."""

    # Tab is not bound here, so that it moves the focus on to the form.
    BINDINGS = [*STEERING]

    def __init__(
        self,
        *,
        seat_count: int,
        seated: Callable[[], Sequence[Tile]],
        candidates: Callable[[], Sequence[Tile]],
        add: Callable[[int], None],
        remove: Callable[[int], None],
    ) -> None:
        """Shows the tiles that `seated` and `candidates` return each time the widget is painted.

        `add` is called with the index of a picked candidate, and `remove` with that of a picked
        seat. They are callbacks, since a message could be overtaken by a key that starts the game.
        """
        super().__init__(self._paint_tiles)
        self.seat_count = seat_count
        self._seated, self._candidates, self._add, self._remove = seated, candidates, add, remove
        self._page = 0
        self._spots_by_key = {"m": MORE}

    def press(self, key: str) -> None:
        """Picks the tile that shows this key, if there is one."""
        if key in self._spots_by_key:
            self._choose(self._spots_by_key[key])

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        event.stop()
        if not event.again:
            self._choose(event.spot)

    def _choose(self, spot: Spot) -> None:
        # The spot is from the last painting, and its tile may have gone since.
        if spot == MORE:
            self._page += 1
        elif spot.kind == "seat":
            if spot.at[0] < len(self._seated()):
                self._remove(spot.at[0])
        elif len(self._seated()) >= self.seat_count:
            self.notify(_("The table is full. Click a player to free a seat."))
        elif spot.at[0] < len(self._candidates()):
            self._add(spot.at[0])
        self.repaint()

    def _paint_tiles(self, canvas: Canvas) -> None:
        upper, lower = canvas.area.split_horizontal(canvas.area.height // 2)
        heading = _("At the table. Click a player to free the seat.")
        paint_seats(canvas, upper, heading, self._seated(), self.seat_count)
        self._paint_candidates(canvas, lower, _tile_width(upper))

    def _paint_candidates(self, canvas: Canvas, area: Region, width: int) -> None:
        candidates = self._candidates()
        places = max(2, min(9, area.width // (width + 1)))
        has_pages = len(candidates) > places
        page_size = places - 1 if has_pages else len(candidates)
        starts = range(0, len(candidates), page_size)
        first = starts[self._page % len(starts)]
        heading = _("Click to add a player.")
        regions = _paint_row(canvas, area, heading, places if has_pages else page_size, width)
        self._spots_by_key = {"m": MORE}
        for place, tile in enumerate(candidates[first : first + page_size]):
            key, spot = str(place + 1), Spot("candidate", (first + place,))
            self._spots_by_key[key] = spot
            canvas.fill(regions[place], canvas.palette.well)
            paint_tile(canvas, regions[place], tile._replace(key=key), spot)
        if has_pages:
            draw_place(canvas, regions[-1], _("more (m)"), BOLD)
            canvas.mark(MORE, regions[-1])


def paint_seats(
    canvas: Canvas, area: Region, heading: str, seated: Sequence[Tile], seat_count: int
) -> None:
    """Paints a row of seats: a tile for each seated player, and an outline for each free seat."""
    canvas.fill(area, canvas.palette.felt)
    width = _tile_width(area)
    if seat_count * (width + 1) <= area.width + 1:
        regions = _paint_row(canvas, area, heading, seat_count, width)
    else:
        upper, lower = area.split_horizontal(area.height // 2)
        regions = _paint_row(canvas, upper, heading, (seat_count + 1) // 2, width)
        regions += _paint_row(canvas, lower, "", seat_count // 2, width)
    for seat, region in enumerate(regions):
        if seat < len(seated):
            paint_tile(canvas, region, seated[seat], Spot("seat", (seat,)))
        else:
            draw_place(canvas, region, _("free"), canvas.palette.faint)


def paint_tile(canvas: Canvas, region: Region, tile: Tile, spot: Spot | None) -> None:
    """Paints a player's portrait and name. The tile can be picked if it is given a spot."""
    palette, top_margin = canvas.palette, 1 if region.height > 5 else 0
    portrait = draw_portrait(canvas, region.shrink((top_margin, 1, 1, 1)), tile.animal, middle=True)
    ink = palette.lit if tile.highlighted else bold(colour_of(tile.animal, palette))
    canvas.centre(region, portrait.bottom, tile.label, ink)
    if tile.note:
        canvas.centre(region, region.y, tile.note, palette.faint)
    if tile.key:
        canvas.text(region.x, region.y, tile.key, palette.faint._replace(underline=True))
    if spot:
        canvas.mark(spot, region)


def _tile_width(area: Region) -> int:
    return 16 if area.height >= 11 and area.width >= 104 else 10


def _paint_row(canvas: Canvas, area: Region, heading: str, count: int, width: int) -> list[Region]:
    """Paints the heading of a row of tiles, and returns the region of each tile."""
    height = min(9 if width > 10 else 6, area.height - 2)
    heading_y = area.y + (area.height - height - 1) // 2
    canvas.centre(area, heading_y, heading, canvas.palette.faint)
    top = heading_y + (2 if area.height > height + 4 else 1)
    return [Region(x, top, width, height) for x in spread(area, [width] * count, 1)]
