"""The table that shows one decision from a review, action by action."""

from dataclasses import replace
from functools import partial

from textual.binding import Binding

from cardhall.ai.analysis.review import TurnReview
from cardhall.engine import Record
from cardhall.engine.core.messages import N_
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Viewer
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.words import StoryLine


class BetterLineScreen(TableScreen):
    """A table that steps through the coach's better actions, or through those that were played."""

    BINDINGS = [
        Binding("left", "step(-1)", priority=True),
        Binding("right", "step(1)", priority=True),
    ]
    KEYS = {
        N_("Left, right"): N_("One step back, or on"),
        N_("A letter"): N_("Press the button that shows it"),
    }

    def __init__(self, record: Record, turn: TurnReview, names: PlayerNames) -> None:
        moment = self._moment = turn.worst.moment
        self._playback = Playback(replace(record, actions=record.actions[: moment.step]))
        self._playback.go_to(moment.step)
        self._connection = self._playback.connect(Viewer(moment.view.to_move))
        super().__init__(self._connection.latest, names, moment.view.to_move)
        self._number, self._better = turn.number, turn.worst.better
        self._line = self._better or moment.played
        self._done = 0

    def on_mount(self) -> None:
        self._go_to(0)

    @property
    def playable(self) -> bool:
        return False

    def subject(self) -> str:
        return _("turn {turn}", turn=self._number)

    def prompt(self) -> str:
        step = self.presenter.phrase(self._line[self._done], self.names)
        return _(
            "Step {number} of {steps}: {step}.",
            number=self._done + 1,
            steps=len(self._line),
            step=step,
        )

    def choices(self) -> list[Choice]:
        other = _("What was played") if self._line is self._better else _("What was better")
        back = Choice("back", "b", _("Back"), partial(self._go_to, self._done - 1))
        # The last action is only pointed out. Taking it would reveal cards that were unknown then.
        next_choice = Choice(
            "next", "n", _("Next step"), partial(self._go_to, self._done + 1), primary=True
        )
        switch = Choice("other-line", "o", other, self._switch)
        return [back, next_choice, switch] if self._better else [back, next_choice]

    def action_step(self, by: int) -> None:
        self._go_to(self._done + by)

    def _switch(self) -> None:
        self._line = self._moment.played if self._line is self._better else self._better
        self._go_to(0)

    def _go_to(self, done: int) -> None:
        self._done = done % len(self._line)
        self._playback.go_to(self._moment.step)
        for action in self._line[: self._done]:
            self._playback.take(action)
        self.show(self._connection.catch_up(), active=True)
        self.table_widget.point_out(self.controls.prepare(self._line[self._done]))
        which = _("Better.") if self._line is self._better else _("Played.")
        self.news = StoryLine(f"{which} {self.presenter.gain(self._moment.view, self._line)}")
