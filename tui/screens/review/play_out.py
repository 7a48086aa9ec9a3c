"""The dialog in which bots play two lines to the end of the game, to check the coach's advice."""

from collections.abc import Sequence
from contextlib import closing
from statistics import fmean

from rich.cells import cell_len
from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region
from textual.widgets import Label, ProgressBar, Static

from cardhall.ai.analysis.play_out import play_out
from cardhall.ai.analysis.traps import GRANDMASTER
from cardhall.ai.workers.async_worker import AsyncWorker
from cardhall.ai.workers.failure import BotFailed
from cardhall.engine import Action, BadInput, View
from cardhall.tournaments.results.ratings import mean_interval
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import draw_interval
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _, tell
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import button

DEALS = 200
_BATCH = 5
_BATCH_SECONDS = 600


class PlayOutDialog(Dialog[None]):
    def __init__(self, view: View, weaker: Sequence[Action], better: Sequence[Action]) -> None:
        super().__init__()
        self.heading, self._view, self._lines = _("Play it out"), view, (weaker, better)
        self._shares: list[list[float]] = []
        """For each deal so far, the share of the win after each of the two lines."""

    def content(self) -> ComposeResult:
        method = _(
            "Strong bots finish the game after both lines. Each time the hidden cards are dealt "
            "anew, and are the same for both. A bar shows the 95% interval."
        )
        yield Static(method, markup=False)
        yield CanvasWidget(self._paint)
        yield Static(id="finding", markup=False)
        with Horizontal(id="progress"):
            yield ProgressBar(total=DEALS, show_eta=False, show_percentage=False)
            yield Label(id="status")
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c", primary=True)

    def on_mount(self) -> None:
        self._play()

    @work
    async def _play(self) -> None:
        finding, bar, status = (
            self.query_one("#finding", Static),
            self.query_one(ProgressBar),
            self.query_one(Label),
        )
        picture = self.query_one(CanvasWidget)
        try:
            with closing(AsyncWorker(_BATCH_SECONDS)) as worker:
                for first in range(0, DEALS, _BATCH):
                    deals = range(first, first + _BATCH)
                    self._shares += await worker.run(
                        play_out, GRANDMASTER, self._view, self._lines, deals
                    )
                    bar.advance(_BATCH)
                    status.update(_("{done} of {deals} deals", done=deals.stop, deals=DEALS))
                    picture.repaint()
        except BotFailed:
            finding.update(_("The bots could not finish these games."))
        except BadInput as error:
            finding.update(tell(error))
        else:
            finding.update(self._finding())

    def _finding(self) -> str:
        gains = [better - weaker for weaker, better in self._shares]
        low, high = mean_interval(gains, -1, 1)
        if low > 0:
            return _("These games bear the coach out: its line wins more often.")
        if high < 0:
            return _("These games speak against the coach: its line wins less often.")
        return _("These games cannot tell the two lines apart.")

    def _paint(self, canvas: Canvas) -> None:
        titles, palette = (_("This line"), _("The coach's line")), canvas.palette
        for index, shares in enumerate(zip(*self._shares, strict=True)):
            y, share, (low, high) = 3 * index + 1, fmean(shares), mean_interval(shares, 0, 1)
            canvas.text(0, y, titles[index], palette.lit if index else BOLD)
            wins = _(
                "wins {wins:.0f} of {deals}: {share:.0%} ({low:.0%} to {high:.0%})",
                wins=sum(shares),
                deals=len(shares),
                share=share,
                low=low,
                high=high,
            )
            y += cell_len(titles[index] + wins) >= canvas.area.width
            canvas.right(canvas.area, y, wins)
            line, scale = Region(0, y + 1, canvas.area.width, 1), (0, 1 / self._view.players, 1)
            canvas.text(0, line.y, "·" * line.width, palette.faint)
            colour = palette.accent if index else palette.text
            draw_interval(canvas, line, (low, share, high), scale, colour)
