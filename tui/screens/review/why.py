"""The dialog that explains the coach's advice at one moment of a game, in a sentence or two."""

from collections.abc import Sequence
from contextlib import closing

from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from cardhall.ai.analysis.hint import ask_coach, tempting_line
from cardhall.engine import Action, BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.connection import Connection
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.coach import Coach
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.widgets.frame import button

_ADVICE = Sentence(
    N_("The coach's advice: {steps}."), N_("The coach's advice for {name}: {steps}.")
)


class WhyDialog(Dialog[None]):
    def __init__(
        self,
        connection: Connection,
        step: int,
        names: PlayerNames,
        hint: Sequence[Action],
    ) -> None:
        """Explains `hint`, or asks the coach for advice if that is empty.

        The connection's viewer must be allowed to see the decision at `step`.
        """
        super().__init__()
        decision = connection.decision(step)
        assert decision
        self.heading, self._decision = _("Why"), decision
        self._names, self._hint = names, hint
        self._lines: tuple[Sequence[Action], Sequence[Action]] = (), ()
        """A tempting line, and the coach's line, once they are known."""

    def content(self) -> ComposeResult:
        yield Static(_("Thinking…"), id="advice", markup=False)
        yield Static(id="reasons", markup=False)
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c", primary=True)
            yield button(_("Play it out"), "play_out", "o")

    def on_mount(self) -> None:
        self.query("#play_out").set(disabled=True)
        self._explain()

    def action_play_out(self) -> None:
        if self.is_active:
            self.app.push_screen(guest_routes.play_out(self._decision.view, *self._lines))

    @work
    async def _explain(self) -> None:
        view, names = self._decision.view, self._names
        advice, reasons = self.query_one("#advice", Static), self.query_one("#reasons", Static)
        presenter, line = PRESENTERS[view.game], self._hint
        try:
            if not line:
                with closing(Coach(self.context, view.game)) as coach:
                    line = await coach.run(ask_coach, view)
        except BadInput as error:
            advice.update(tell(error))
            return
        tempting, reason = tempting_line(view, line)
        steps = presenter.tell_line(view, line, names)
        advice.update(
            f"{names.say(_ADVICE, view.to_move, steps=steps)} {presenter.gain(view, line)}"
        )
        if tempting:
            self._lines = tempting, line
            other = _("Another line: {steps}.", steps=presenter.tell_line(view, tempting, names))
            reasons.update(f"{other}\n{presenter.tell_reason(view, self._lines, reason, names)}")
            self.query("#play_out").set(disabled=False)
