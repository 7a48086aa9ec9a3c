"""Watching a record, from one seat or with all cards open."""

from functools import partial

from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.widgets import Button

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Record
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.playback import Eyes, Playback
from cardhall.tui.live.setup import Setup
from cardhall.tui.screens.log import LogDialog
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.table.footer import headlines
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import Line, PlayerNames, printable
from cardhall.tui.widgets.frame import button

_FASTEST_STEP = 0.1
_JUMP = 10


class ReplayScreen(TableScreen):
    """The record must already have been checked."""

    BINDINGS = [
        Binding("w", "why"),
        Binding("home", "jump(0)"),
        Binding("end", "jump(1)"),
        Binding("pageup", f"skip(-{_JUMP})"),
        Binding("pagedown", f"skip({_JUMP})"),
    ]
    KEYS = {
        **TableScreen.KEYS,
        "Home, End": "The start, the end",
        "PgUp, PgDn": f"{_JUMP} actions back, or on",
        "w": "A bot's reasons at this point",
        "0 to 9": "Jump to that tenth of the game",
    }

    def __init__(self, record: Record, seat: int = 0, you: int | None = None) -> None:
        super().__init__(Playback(record), seat, PlayerNames(record.players, you))
        self._length = len(record.actions)
        self._playing = False

    @property
    def step(self) -> int:
        return len(self.game.steps)

    def on_mount(self) -> None:
        self.set_interval(max(_FASTEST_STEP, self.context.preferences.step_seconds), self._tick)
        self._go_to(0)

    def on_key(self, event: events.Key) -> None:
        if event.key in tuple("0123456789"):
            event.prevent_default()
            self.action_jump(int(event.key) / 10)

    def tools(self) -> list[Button]:
        return [button("Why", "why", "w")]

    def prompt(self) -> str:
        return ""  # the timeline takes its place

    def choices(self) -> list[Choice]:
        all_open = self.sight is Eyes.OPEN
        return [
            Choice("b", "Back", partial(self.action_skip, -1)),
            Choice("p", "Pause" if self._playing else "Play", self._toggle, primary=True),
            Choice("n", "Next", partial(self.action_skip, 1)),
            Choice("s", "Seat", self._next_seat),
            Choice("c", "Close hands" if all_open else "Open cards", self._toggle_open),
            *[Choice("t", "Take over", self._take_over)] * (not self.state.outcome),
            Choice("v", "Review", self._open_review),
        ]

    def pick(self, spot: Spot, *, again: bool = False) -> None:
        self._go_to(spot.at[0]) if spot.kind == "time" else super().pick(spot)

    def paint_footer(self, canvas: Canvas, area: Region) -> None:
        super().paint_footer(canvas, area)
        count = canvas.text(2, area.y + 1, f"{self.step:>{len(str(self._length))}}/{self._length} ")
        cells = area.width - count.right - 3
        now = round(cells * self.step / max(1, self._length))
        canvas.text(count.right, count.y, "─" * (cells + 1), canvas.palette.faint)
        canvas.text(count.right, count.y, "━" * now + "●", canvas.palette.lit)
        for cell in range(cells + 1):
            spot = Spot("time", (round(cell * self._length / cells),))
            canvas.catch(spot, Region(count.right + cell, count.y, 1, 1))

    def action_jump(self, part: float) -> None:
        self._go_to(round(part * self._length))

    def action_skip(self, steps: int) -> None:
        self._go_to(self.step + steps)

    def action_why(self) -> None:
        record = self.game.record
        bots = [self.context.config.bots.get(name) for name in record.players]
        if record.actions or not self.state.outcome:
            self.app.push_screen(self.context.routes.why(record, self.step, self.names, bots))

    def action_log(self) -> None:
        face_down = (
            self.presenter.face_down(self.state, self.names) if self.sight is Eyes.OPEN else []
        )
        self.app.push_screen(LogDialog([*self.story(self.game.steps), *face_down]))

    def _open_review(self) -> None:
        self.app.push_screen(self.context.routes.review(self.game.record, self.seat, self.names))

    def _toggle(self) -> None:
        self._playing = not self._playing

    def _tick(self) -> None:
        if self._playing and self.is_active:
            self.action_skip(1)

    def _next_seat(self) -> None:
        self.seat = (self.seat + 1) % self.state.players
        self.sight = Eyes.OPEN if self.sight is Eyes.OPEN else self.seat
        self._go_to(self.step)
        self.news = Line(f"From {self.names.whose(self.seat)} seat.")

    def _toggle_open(self) -> None:
        self.sight = self.seat if self.sight is Eyes.OPEN else Eyes.OPEN
        self._go_to(self.step)
        if self.sight is Eyes.OPEN:
            self.news = Line("All hands are open. The log lists the cards that lie face down.")

    def _take_over(self) -> None:
        """Plays on from here in the watched seat, against the same bots where they still exist."""
        record, config, preferences = (
            self.game.record,
            self.context.config,
            self.context.preferences,
        )
        players: list[str | BotSpec] = [
            config.bots.get(name) or config.bot(preferences.opponent) for name in record.players
        ]
        players[self.seat] = preferences.name
        setup = Setup(record.game, record.rules, players, record.seed, start=record.start)
        game = LiveGame(setup, record.actions[: self.step], assisted=True)
        self._playing = False
        self.app.push_screen(self.context.routes.play(game))

    def _go_to(self, step: int) -> None:
        step = max(0, min(step, self._length))
        one_on = step == self.step + 1
        self.game.go_to(step)
        self.table_widget.land()
        self.show_step() if one_on else self.show()
        news = headlines(self.story(self.game.steps[-1:]), self.table_widget.size.width)
        opening = Line("" if step else f"From {self.names.whose(self.seat)} seat.")
        self.news = self._ending() or max(news, key=lambda line: line.loud, default=opening)
        self._playing &= step < self._length

    def _ending(self) -> Line | None:
        outcome = self.game.record.outcome
        if self.step < self._length or not outcome:
            return None
        if not self.state.outcome and (fault := self.game.record.fault):
            kind = printable(fault.kind)
            return Line(f"{self.names.does(fault.seat, 'forfeit')}: {kind}.", loud=True)
        return Line(verdict(outcome, self.names), loud=True)
