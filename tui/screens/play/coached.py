"""The live coach, which offers the player another try before a weak turn ends."""

from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from cardhall.ai.analysis.judge import MoveReview
from cardhall.ai.analysis.turns import Moment
from cardhall.engine import Action, BadInput
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.portraits import draw_coach
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.screens.play.local import LocalScreen
from cardhall.tui.screens.play.pace import GAME_WORKERS
from cardhall.tui.seating.kind import Kind
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import button


def _paint_coach(canvas: Canvas) -> None:
    draw_coach(canvas, canvas.area)


class CoachDialog(Dialog[bool]):
    """A dialog with the coach's objection.

    Its answer is True if the turn is to end all the same.
    """

    def __init__(self, objection: str) -> None:
        super().__init__()
        self.heading, self._objection = _("The coach"), objection

    def content(self) -> ComposeResult:
        with Horizontal(id="objection"):
            yield CanvasWidget(_paint_coach)
            yield Static(" ".join([self._objection, _("Try again?")]), markup=False)
        with Horizontal(classes="buttons"):
            yield button(_("Try again"), "answer(False)", "t", primary=True)
            yield button(_("End my turn"), "answer(True)", "e")


class CoachedScreen(LocalScreen):
    """A local table that consults the live coach before a turn ends, if that is switched on."""

    _overruled: int | None = None
    """The first step of the decision for which the player has turned down the coach's objection."""

    def act(self, action: Action) -> None:
        # Even the coach's silence is help. It would turn a rated game into a loss, and mark the
        # result of a cup or of a daily deal as assisted.
        is_welcome = self.update.kind in (Kind.CUSTOM, Kind.LADDER) and not self.update.rated
        attends = is_welcome and self.context.preferences.live_coach
        moment = self._keyboard.connection.closing(action) if attends else None
        if moment and moment.step != self._overruled:
            self.controls.active = False
            self.workers.cancel_group(self, GAME_WORKERS)  # a late hint would unlock the table
            self._consult(moment, action)
        else:
            super().act(action)

    @work(group="coach")
    async def _consult(self, moment: Moment, action: Action) -> None:
        """Asks the coach about a turn, and takes its last action unless the coach objects."""
        coach, connection = Coach(self.context, self.view.game), self._keyboard.connection
        objection = None
        try:
            objection = await coach.ask(lambda bot: connection.objection(bot, moment))
        except BadInput as error:
            self.show_error(error)
        self.update = self._keyboard.catch_up()
        if objection:
            dialog = CoachDialog(self._tell(objection))
            self.app.push_screen(dialog, partial(self._answered, moment, action))
        else:
            super().act(action)

    def _tell(self, objection: MoveReview) -> str:
        """Puts an objection into words for the player."""
        moment = objection.moment
        stronger = ngettext(
            "There is a stronger turn, by {count} point of winning chance.",
            "There is a stronger turn, by {count} points of winning chance.",
            max(1, round(100 * objection.cost)),
        )
        lines = moment.played, objection.better
        reason = self.presenter.tell_reason(moment.view, lines, objection.reason, self.names)
        return f"{stronger} {reason}"

    def _answered(self, moment: Moment, action: Action, ends: bool | None) -> None:
        if ends:
            self._overruled = moment.step
            super().act(action)
            return
        self._undo_redo.undo_to(moment.step, _("Have another look. Hint shows the coach's line."))
