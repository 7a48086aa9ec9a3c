"""The table that replays a record, as one seat saw it or with all cards open."""

import string
from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.widgets import Button

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput, Record
from cardhall.engine.core.messages import N_
from cardhall.engine.records import RETIRED
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.running.incident import Incident
from cardhall.tui.career.strengths import with_ratings
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Viewer
from cardhall.tui.screens import guest_routes, routes
from cardhall.tui.screens.review.output import OutputDialog, has_output
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.seating.setup import Setup
from cardhall.tui.table.controls import Choice
from cardhall.tui.table.footer import Footer
from cardhall.tui.text.failures import tell_failure
from cardhall.tui.text.language import _, pgettext
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import StoryLine
from cardhall.tui.widgets.frame import button

_FASTEST_STEP = 0.1
_JUMP = 10
_FROM_SEAT = Sentence(N_("From your seat."), N_("From {name}'s seat."))
_FORFEITS = Sentence(N_("You forfeit: {why}."), N_("{name} forfeits: {why}."))
_FORFEITS_TO_STAND_IN = Sentence(
    N_("You forfeit: {why}. A stand-in plays on."),
    N_("{name} forfeits: {why}. A stand-in plays on."),
)


class ReplayScreen(TableScreen):
    """A table with a timeline, which steps through a record that has already been checked."""

    BINDINGS = [
        Binding("left", "skip(-1)", priority=True),
        Binding("right", "skip(1)", priority=True),
        Binding("home", "jump(0)"),
        Binding("end", "jump(1)"),
        Binding("pageup", f"skip(-{_JUMP})"),
        Binding("pagedown", f"skip({_JUMP})"),
    ]
    KEYS = {
        N_("Left, right"): N_("One action back, or on"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Home, End"): N_("The start, the end"),
        N_("PgUp, PgDn"): N_("Ten actions back, or on"),
        "w": N_("The coach's advice at this point"),
        "d": N_("How a bot searches this position"),
        N_("0 to 9"): N_("Jump to that tenth of the game"),
    }

    def __init__(
        self,
        record: Record,
        seat: int = 0,
        you: int | None = None,
        folder: Folder | None = None,
        *,
        as_a_show: bool = False,
    ) -> None:
        """Shows the record from `seat`.

        `folder` is that of the game's tournament, if it has one. With `as_a_show`, all cards are
        open and the replay plays by itself.
        """
        self._folder = folder
        self._record, self._length = record, len(record.actions)
        self._playback = Playback(record)
        self._connection = self._playback.connect(Viewer(seat, sees_all=as_a_show))
        super().__init__(self._connection.latest, PlayerNames(record.players, you), seat)
        self._playing = as_a_show

    @property
    def step(self) -> int:
        return self.update.step

    def on_mount(self) -> None:
        self.set_interval(max(_FASTEST_STEP, self.context.preferences.step_seconds), self._tick)
        self._go_to(0)

    def on_key(self, event: events.Key) -> None:
        if event.key in list(string.digits):
            event.prevent_default()
            self.action_jump(int(event.key) / 10)

    def tools(self) -> list[Button]:
        output = [button(_("Output"), "output", "o")] if has_output(self._record) else []
        return [*output, button(_("Why"), "why", "w"), button(_("Details"), "details", "d")]

    def prompt(self) -> str:
        return ""

    def choices(self) -> list[Choice]:
        all_open = self.update.viewer.sees_all
        return [
            Choice("back", "b", pgettext("a replay", "Back"), partial(self.action_skip, -1)),
            Choice(
                "pause",
                "p",
                _("Pause") if self._playing else pgettext("a replay", "Play"),
                self._toggle,
                primary=True,
            ),
            Choice("next", "n", pgettext("a replay", "Next"), partial(self.action_skip, 1)),
            Choice("seat", "s", _("Seat"), self._next_seat),
            Choice(
                "open-cards",
                "c",
                _("Close hands") if all_open else _("Open cards"),
                self._toggle_open,
            ),
            *(
                []
                if self.view.outcome
                else [Choice("take-over", "t", _("Take over"), self._take_over)]
            ),
            Choice("review", "v", _("Review"), self._open_review),
        ]

    def pick(self, spot: Spot, *, again: bool = False) -> None:
        if spot.kind == "time":
            self._go_to(spot.at[0])
        else:
            super().pick(spot)

    def paint_footer(self, canvas: Canvas, area: Region, footer: Footer) -> Region:
        """Paints the buttons, and a clickable timeline in place of the prompt."""
        spare = replace(footer, roomy=False).paint(canvas, area)
        position = f"{self.step:>{len(str(self._length))}}/{self._length} "
        count = canvas.text(area.x + 1, area.bottom - 2, position)
        cells = area.width - count.right - 3
        now = round(cells * self.step / max(1, self._length))
        canvas.text(count.right, count.y, "─" * (cells + 1), canvas.palette.faint)
        canvas.text(count.right, count.y, "━" * now + "●", canvas.palette.lit)
        for cell in range(cells + 1):
            spot = Spot("time", (round(cell * self._length / cells),))
            canvas.catch(spot, Region(count.right + cell, count.y, 1, 1))
        return spare

    def action_jump(self, part: float) -> None:
        self._go_to(round(part * self._length))

    def action_skip(self, steps: int) -> None:
        self._go_to(self.step + steps)

    def action_why(self) -> None:
        if self._record.actions or not self.view.outcome:
            self.app.push_screen(guest_routes.why(self._connection, self.step, self.names))

    def action_details(self) -> None:
        if self._record.actions or not self.view.outcome:
            self._playback.bots = self._known_bots()
            self.app.push_screen(routes.details(self._connection, self.step, self.names))

    def action_output(self) -> None:
        command = None
        faults = [fault for fault in self._record.faults if fault.kind != RETIRED]
        if self._folder and faults:
            bot = self._known_bots().get(faults[-1].seat)
            incident = Incident.of_forfeit(self._folder.path, self._record, faults[-1], bot)
            command = incident.command(self.context.config.extra)
        self.app.push_screen(OutputDialog(self._record, self.names, command))

    def _known_bots(self) -> dict[int, BotSpec]:
        """Returns, by seat, those of the record's players that are working bots of the config."""
        bots, known = self.context.config.bots, {}
        for seat, name in enumerate(self._record.players):
            with suppress(BadInput):
                if name in bots:
                    known[seat] = bots.get(name)
        return known

    def _open_review(self) -> None:
        self.app.push_screen(guest_routes.review(self._record, self.seat, self.names))

    def _toggle(self) -> None:
        self._playing = not self._playing

    def _tick(self) -> None:
        if self._playing and self.is_active:
            self.action_skip(1)

    def _next_seat(self) -> None:
        self.seat = (self.seat + 1) % self.view.players
        self._watch_as(replace(self.update.viewer, seat=self.seat))
        self.news = StoryLine(self.names.say(_FROM_SEAT, self.seat))

    def _toggle_open(self) -> None:
        self._watch_as(Viewer(self.seat, sees_all=not self.update.viewer.sees_all))
        if self.update.viewer.sees_all:
            self.news = StoryLine(
                _("All hands are open. The log lists the cards that lie face down.")
            )

    def _watch_as(self, viewer: Viewer) -> None:
        self._connection.close()
        self._connection = self._playback.connect(viewer)
        self._go_to(self.step)

    def _take_over(self) -> None:
        """Starts a live game from this position, with the player in the watched seat.

        The other seats keep their bots if those still exist, and get the usual opponent if not.
        """
        record, config, preferences = (
            self._record,
            self.context.config,
            self.context.preferences,
        )
        known: dict[int, str | BotSpec] = {**self._known_bots(), self.seat: preferences.name}
        try:
            seats = range(len(record.players))
            players = [known.get(seat) or config.bot(preferences.opponent) for seat in seats]
        except BadInput as error:
            self.show_error(error)
            return
        setup = Setup(
            record.game, record.rules, players, record.seed, start=record.start, owner=self.seat
        )
        game = LiveGame(with_ratings(setup, config), record.actions[: self.step], assisted=True)
        self._playing = False
        self.app.push_screen(routes.play(game, self.context.config.move_seconds))

    def _go_to(self, step: int) -> None:
        step = max(0, min(step, self._length))
        one_on = step == self.step + 1
        self._playback.go_to(step)
        self.table_widget.skip_animation()
        if one_on:
            self.show_step(self._connection.catch_up())
        else:
            self.show(self._connection.catch_up())
        self.news = self._ending() or StoryLine(
            "" if step else self.names.say(_FROM_SEAT, self.seat)
        )
        if step == self._length:
            self._playing = False

    def _ending(self) -> StoryLine | None:
        """Returns the line about who has forfeited or won at this step, if anybody has."""
        record, is_last = self._record, self.step == self._length
        if is_last and record.outcome and self.view.outcome:
            return StoryLine(verdict(record.outcome, self.names), loud=True)
        for fault in reversed(record.faults):
            if self.step == (self._length if fault.step is None else fault.step):
                sentence = _FORFEITS if is_last else _FORFEITS_TO_STAND_IN
                line = self.names.say(sentence, fault.seat, why=tell_failure(fault.kind))
                return StoryLine(line, loud=True)
        return None
