"""The part of the lab that runs an experiment, and shows its progress, chart and result."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Label, ProgressBar, Static

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import Point, draw_shares
from cardhall.tui.screens.lab.experiments import Experiment, Finished, Progressed
from cardhall.tui.text.language import _, tell
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.threads import in_a_thread

_INTRODUCTION = N_(
    "Duel measures the bot as it is set. Sweep tries one parameter at each of the values. "
    "Tune searches for better values for all."
)
_LOWEST_CHART = 5


class Bench(Vertical):
    """A widget that runs one experiment at a time.

    The `Finished` message also reaches the screen.
    """

    def __init__(self) -> None:
        super().__init__()
        self.experiment: Experiment | None = None
        """The experiment that is running, or None if there is none."""
        self._chart_title = ""
        self._points: Sequence[Point] = ()

    def compose(self) -> ComposeResult:
        with Horizontal(id="progress"):
            yield ProgressBar(total=1, show_eta=False, show_percentage=False)
            yield Label(id="status")
        yield Static(_(_INTRODUCTION), id="result", markup=False)
        yield CanvasWidget(self._paint_chart)

    def on_unmount(self) -> None:
        self.stop()

    def start(self, experiment: Experiment) -> None:
        self.experiment, self._chart_title = experiment, experiment.chart_title
        experiment.post = self.post_message
        self.query_one(ProgressBar).update(total=experiment.total)
        self.say(experiment.caption)
        self._progressed(Progressed(0, experiment.points()))
        self._in_the_background(experiment)

    def stop(self) -> None:
        if self.experiment:
            self.experiment.stop.set()

    def say(self, text: str) -> None:
        self.query_one("#result", Static).update(text)

    @in_a_thread("lab")
    def _in_the_background(self, experiment: Experiment) -> None:
        try:
            self.post_message(experiment.run())
        except BadInput as error:
            self.post_message(Finished(tell(error)))

    @on(Progressed)
    def _progressed(self, event: Progressed) -> None:
        bar, self._points = self.query_one(ProgressBar), event.points
        bar.update(progress=event.games)
        status = _("{done:,} of {total:,.0f}", done=event.games, total=bar.total)
        self.query_one("#status", Label).update(status)
        self.query_one(CanvasWidget).repaint()

    @on(Finished)
    def _finished(self, event: Finished) -> None:
        self.experiment = None
        self.say(event.text)

    def _paint_chart(self, canvas: Canvas) -> None:
        if self._points and canvas.area.height >= _LOWEST_CHART:
            canvas.centre(canvas.area, 0, self._chart_title, canvas.palette.faint)
            draw_shares(canvas, canvas.area.shrink((1, 0, 0, 0)), self._points)
