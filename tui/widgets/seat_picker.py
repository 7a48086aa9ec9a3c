"""Who sits at a new table, and who else could: a tile with a portrait for each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import draw_place
from cardhall.tui.drawing.colours import BOLD, bold
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.portraits import colour_of, draw_portrait
from cardhall.tui.text.language import _
from cardhall.tui.widgets.table_widget import STEERING, TableWidget

MORE = Spot("more")


class Tile(NamedTuple):
    label: str
    animal: str
    note: str = ""
    """Such as that this person is away."""


class SeatPicker(TableWidget, inherit_bindings=False):
    """It posts `Spot("seat", (n,))` for a seat, `Spot("candidate", (n,))`, or `MORE`."""

    # Tab leads on to the form.
    BINDINGS = [*STEERING]

    def __init__(
        self,
        seats: Callable[[], Sequence[Tile]],
        most: int,
        candidates: Callable[[], Sequence[Tile]],
    ) -> None:
        super().__init__(self._paint_tiles)
        self._seats, self.most, self._candidates = seats, most, candidates
        self.page = 0
        self.shown = range(0)
        """The candidates on this page. The digits pick them, from the left."""

    def spot_for(self, key: str) -> Spot | None:
        if key in map(str, range(1, len(self.shown) + 1)):
            return Spot("candidate", (self.shown[int(key) - 1],))
        return MORE if key == "m" else None

    def _paint_tiles(self, canvas: Canvas) -> None:
        table, bench = canvas.area.split_horizontal(canvas.area.height // 2)
        width = _tile_width(table)
        heading = _("At the table. Click a player to free the seat.")
        paint_seats(canvas, table, heading, self._seats(), self.most)

        candidates = self._candidates()
        places = max(2, min(9, bench.width // (width + 1)))
        size = len(candidates) if len(candidates) <= places else places - 1
        starts = range(0, len(candidates), size)
        self.shown = range(len(candidates))[starts[self.page % len(starts)] :][:size]
        rooms = _rooms(canvas, bench, _("Click to add a player."), size + (len(starts) > 1), width)
        for key, (number, room) in enumerate(zip(self.shown, rooms, strict=False), start=1):
            canvas.fill(room, canvas.palette.well)
            _paint_tile(canvas, room, candidates[number], Spot("candidate", (number,)))
            canvas.text(room.x, room.y, str(key), canvas.palette.faint._replace(underline=True))
        if len(starts) > 1:
            draw_place(canvas, rooms[-1], _("more (m)"), BOLD)
            canvas.mark(MORE, rooms[-1])


def paint_seats(
    canvas: Canvas, area: Region, heading: str, seats: Sequence[Tile], most: int
) -> None:
    canvas.fill(area, canvas.palette.felt)
    for number, room in enumerate(_rooms(canvas, area, heading, most, _tile_width(area))):
        if number < len(seats):
            _paint_tile(canvas, room, seats[number], Spot("seat", (number,)))
        else:
            draw_place(canvas, room, _("free"), canvas.palette.faint)


def _tile_width(area: Region) -> int:
    return 16 if area.height >= 11 and area.width >= 104 else 10


def _rooms(canvas: Canvas, area: Region, heading: str, count: int, width: int) -> list[Region]:
    height = min(9 if width > 10 else 6, area.height - 2)
    top = area.y + (area.height - height - 1) // 2 + (area.height > height + 4)
    canvas.centre(area, top - (area.height > height + 4), heading, canvas.palette.faint)
    return [Region(x, top + 1, width, height) for x in spread(area, [width] * count, 1)]


def _paint_tile(canvas: Canvas, room: Region, tile: Tile, spot: Spot) -> None:
    inner = room.shrink((int(room.height > 5), 1, 1, 1))
    portrait = draw_portrait(canvas, inner, tile.animal, middle=True)
    canvas.centre(room, portrait.bottom, tile.label, bold(colour_of(tile.animal, canvas.palette)))
    if tile.note:
        canvas.centre(room, room.y, tile.note, canvas.palette.faint)
    canvas.mark(spot, room)
