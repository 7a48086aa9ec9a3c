"""Watching a record, from one seat at a time."""

from functools import partial

from cardhall.engine import Record
from cardhall.tui.controls import Choice
from cardhall.tui.screens.result import verdict
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.words import Cast, Line, printable

_FASTEST_STEP = 0.1


class ReplayScreen(TableScreen):
    """The record must already have been checked."""

    def __init__(self, record: Record, seat: int = 0) -> None:
        you = record.players.index("You") if "You" in record.players else None
        super().__init__(record, seat, Cast(record.players, you))
        self.step = 0
        self._running = False

    def on_mount(self) -> None:
        self.set_interval(max(_FASTEST_STEP, self.hall.settings.step_seconds), self._tick)

    def prompt(self) -> str:
        outcome, fault = self.record.outcome, self.record.extra.get("fault")
        if self.step < len(self.record.actions) or not outcome:
            watched = self.cast.whose(self.seat)
            return f"Action {self.step} of {len(self.record.actions)}, from {watched} seat."
        if fault and not self.state.outcome:
            return (
                f"{self.cast.does(fault['seat'], 'forfeit')}: {printable(str(fault.get('kind')))}."
            )
        return verdict(outcome, self.cast)

    def choices(self) -> list[Choice]:
        return [
            Choice("s", "Start", partial(self._go_to, 0)),
            Choice("b", "Back", partial(self._go_to, self.step - 1)),
            Choice("p", "Pause" if self._running else "Play", self._toggle, primary=True),
            Choice("n", "Next", partial(self._go_to, self.step + 1)),
            Choice("e", "End", partial(self._go_to, len(self.record.actions))),
            Choice("o", "Other seat", self._next_seat),
        ]

    def _toggle(self) -> None:
        self._running = not self._running

    def _tick(self) -> None:
        if self._running and self.is_active:
            self._go_to(self.step + 1)

    def _next_seat(self) -> None:
        self.seat = (self.seat + 1) % self.state.players
        self._go_to(self.step, afresh=True)

    def _go_to(self, step: int, *, afresh: bool = False) -> None:
        step = max(0, min(step, len(self.record.actions)))
        if afresh or step < self.step:
            self.state, self.story, self.step = self.record.opening(), [], 0
            self.news = Line("")
        for notation in self.record.actions[self.step : step]:
            headlines = self.headlines(self.play(notation))
            self.news = max(headlines, key=lambda line: line.loud, default=self.news)
        self.step = step
        self._running &= step < len(self.record.actions)
        self.show(active=False)
