"""The dialog that shows what a seat could know about the hidden cards, with a perfect memory."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.geometry import Region
from textual.widgets import Static

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.tiles import draw_tile
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.table.diagram import height_of, paint_rows
from cardhall.tui.table.presenter import KnownCards
from cardhall.tui.text.language import _
from cardhall.tui.widgets.auto_height_canvas import AutoHeightCanvas
from cardhall.tui.widgets.frame import button

_TILE = 7


class KnownCardsDialog(Dialog[None]):
    def __init__(self, known: KnownCards) -> None:
        super().__init__()
        self.heading, self._known = _("Known cards"), known

    def content(self) -> ComposeResult:
        places, unseen = self._known
        note = _("This is what anyone in this seat could have remembered. The coach knows no more.")
        with VerticalScroll():
            yield Static(_("Where cards are. A pile is listed from its top."), classes="heading")
            if places:
                yield AutoHeightCanvas(self._paint_places, partial(height_of, places))
            else:
                yield Static(_("No hidden card is known yet."))
            yield Static(_("How many of each card are still unseen"), classes="heading note")
            yield AutoHeightCanvas(
                self._paint_unseen, lambda width: 2 * -(-len(unseen) // _tiles_in(width))
            )
            yield Static(note, classes="note")
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c", primary=True)

    def _paint_places(self, canvas: Canvas) -> None:
        paint_rows(canvas, canvas.area, self._known.places, dims=False)

    def _paint_unseen(self, canvas: Canvas) -> None:
        for index, (face, count) in enumerate(self._known.unseen):
            line, column = divmod(index, _tiles_in(canvas.area.width))
            tile = Region(column * (_TILE + 1), 2 * line, _TILE, 1)
            draw_tile(canvas, tile, face)
            canvas.centre(tile, tile.y + 1, f"{count}×", BOLD if count else canvas.palette.faint)


def _tiles_in(width: int) -> int:
    return max(1, (width + 1) // (_TILE + 1))
