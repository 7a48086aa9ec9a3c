"""The dialog that shows what a seat could know about the hidden cards, with a perfect memory."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import BOLD, bold
from cardhall.tui.drawing.geometry import wrap
from cardhall.tui.drawing.tiles import draw_tile
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.table.diagram import height_of, paint_rows
from cardhall.tui.table.presenter import KnownCards
from cardhall.tui.text.language import _
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import button

_WIDTH, _TILE, _PER_LINE = 68, 7, 8


class KnownCardsDialog(Dialog[None]):
    def __init__(self, known: KnownCards) -> None:
        super().__init__()
        self.heading, self._known = _("Known cards"), known
        note = _("This is what anyone in this seat could have remembered. The coach knows no more.")
        self._note = wrap(note, _WIDTH)

    def content(self) -> ComposeResult:
        picture = CanvasWidget(self._paint)
        picture.styles.height = (
            self._top_of_unseen() + 2 + self._lines_of_unseen() + len(self._note)
        )
        with VerticalScroll():
            yield picture
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c", primary=True)

    def _top_of_unseen(self) -> int:
        return 2 + max(1, height_of(self._known.places, _WIDTH))

    def _lines_of_unseen(self) -> int:
        return 2 * -(-len(self._known.unseen) // _PER_LINE)

    def _paint(self, canvas: Canvas) -> None:
        palette, top = canvas.palette, self._top_of_unseen()
        canvas.text(0, 0, _("Where cards are. A pile is listed from its top."), bold(palette.muted))
        paint_rows(canvas, Region(0, 1, _WIDTH, top), self._known.places, dims=False)
        if not self._known.places:
            canvas.text(0, 1, _("No hidden card is known yet."))
        canvas.text(0, top, _("How many of each card are still unseen"), bold(palette.muted))
        _paint_unseen(canvas, top + 1, self._known.unseen)
        for y, line in enumerate(self._note, start=top + 2 + self._lines_of_unseen()):
            canvas.text(0, y, line, palette.faint)


def _paint_unseen(canvas: Canvas, top: int, unseen: Sequence[tuple[Face, int]]) -> None:
    for index, (face, count) in enumerate(unseen):
        line, column = divmod(index, _PER_LINE)
        tile = Region(column * (_TILE + 1), top + 2 * line, _TILE, 1)
        draw_tile(canvas, tile, face)
        canvas.centre(tile, tile.y + 1, f"{count}×", BOLD if count else canvas.palette.faint)
