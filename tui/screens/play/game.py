"""What every table of a live game shows and does, whether it is local or hosted."""

from collections.abc import Sequence
from functools import cached_property

from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Button

from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.tui.career.remarks import Chatter
from cardhall.tui.live.keyboard import Keyboard
from cardhall.tui.live.updates import Update
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.play.alerts import Alerts
from cardhall.tui.screens.play.hints import Hints
from cardhall.tui.screens.play.pace import GAME_WORKERS, Pace
from cardhall.tui.screens.play.result import ResultScreen
from cardhall.tui.screens.play.undo import UndoRedo
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.story import Digest, Turn, digest
from cardhall.tui.text.verdict import verdict
from cardhall.tui.text.words import StoryLine
from cardhall.tui.widgets.frame import button

_STARTS = Sentence(N_("You start."), N_("{name} starts."))


class PlayScreen(TableScreen):
    """The table of a live game. It shows the game's updates, and sends it the player's actions.

    A subclass decides when the next update is shown, and what follows the game's end.
    """

    BINDINGS = [
        Binding("escape", "cancel"),
        Binding("ctrl+z", "undo"),
        Binding("ctrl+y", "redo"),
    ]

    def __init__(
        self,
        keyboard: Keyboard,
        names: PlayerNames,
        occasion: str = "",
    ) -> None:
        """Shows a game. An `occasion`, such as "Final", is named instead of the deal."""
        first = keyboard.connection.latest
        near_seat = min(first.people, default=0) if names.you is None else names.you
        super().__init__(first, names, near_seat)
        self._keyboard, self._occasion = keyboard, occasion
        self._pace = Pace()
        self._alerts = Alerts(self, keyboard)
        self._hints = Hints(self, keyboard)
        self._undo_redo = UndoRedo(self, keyboard, self._hints)
        self._returns_to_result = False
        """Whether the result opens again once the screen above this one has closed."""

    def on_mount(self) -> None:
        self.news = StoryLine(self._opening_news())
        self.show(self.update)
        self._carry_on(acted=False)

    def on_unmount(self) -> None:
        self._keyboard.close()

    def on_screen_resume(self) -> None:
        self._pace.in_front.set()
        if self._returns_to_result and self.is_active:
            self._returns_to_result = False
            self._show_result()

    def on_screen_suspend(self) -> None:
        self._pace.in_front.clear()

    # What a subclass provides

    def _carry_on(self, *, acted: bool) -> object:
        """Starts a worker that shows each action, until a person here must decide or the game ends.

        `acted` says that the first of those actions is the player's own.
        """
        raise NotImplementedError

    def _result_screen(self, remark: StoryLine | None) -> ResultScreen:
        """Makes the screen with the game's result, and with a rival's closing `remark`."""
        raise NotImplementedError

    def _after_result(self, answer: str | None) -> None:
        """Does what the player chose on the result screen. None leaves the table in view."""
        raise NotImplementedError

    # What the table shows

    @cached_property
    def _chatter(self) -> Chatter:
        rivals = self.context.rivals if self.context.preferences.remarks else {}
        return Chatter(rivals, self.names, self.update.people)

    def story(self, last: int = 0, update: Update | None = None) -> list[Turn]:
        """Adds the rivals' remarks to the story of the game."""
        if not self._chatter.has_rivals:
            return super().story(last, update)
        return self._chatter.join(super().story(0, update))[-last:]

    def subject(self) -> str:
        match = self.update.match
        if match.deals > 1:
            return _("{number} of {deals}", number=match.number, deals=match.deals)
        return self._occasion or super().subject()

    def tools(self) -> list[Button]:
        why = button(_("Why"), "why", "w")
        if not self.update.people:
            return [why]
        return [
            button(_("Undo"), "undo", "u"),
            button(_("Redo"), "redo", "y"),
            button(_("Hint"), "hint", "h"),
            why,
        ]

    def keys(self) -> dict[str, str]:
        own = {
            "u, y, h, w": N_("Undo, redo, a hint, and the reasons for it"),
            N_("Enter, after a hint"): N_("Do as the hint says"),
            N_("Esc"): N_("Put the picked cards back"),
        }
        return {**self.KEYS, **self.presenter.keys, **own}

    def prompt(self) -> str:
        view = self.view
        if view.outcome:
            return verdict(view.outcome, self.names)
        if self.controls.active and self.star:
            gain = self.presenter.gain(view, self._hints.advice)
            return " ".join([gain, _("Click ★, or press Enter.")]).lstrip()
        if self.controls.active:
            return self.controls.prompt()
        if view.turn in self.update.people:
            return ""
        latest_lines = self._recent[-1].lines if self._recent else ()
        remarks = (line.text for line in latest_lines if line.speaker is not None)
        return next(remarks, _("{name} is playing…", name=self.names[view.turn]))

    def choices(self) -> list[Choice]:
        if self.controls.active:
            return self.controls.choices()
        if self.view.outcome:
            return [Choice("result", "s", _("Show the result"), self._show_result, primary=True)]
        hurry = self._pace.hurry
        return [] if hurry.is_set() else [Choice("skip", "k", _("Skip ahead"), hurry.set)]

    def digest(self, story: Sequence[Turn]) -> Digest:
        if not self.update.people:
            return super().digest(story)
        return digest(story, self.seat, None if self.view.outcome else self.view.turn)

    def show(self, update: Update, *, active: bool = False) -> None:
        self._alerts.check(update)
        super().show(update, active=active)
        self.show_title()
        offered = {"undo": update.allowed.undo, "redo": update.allowed.redo, "hint": True}
        for tool in self.query("#undo, #redo, #hint"):
            tool.disabled = not (active and offered[str(tool.id)])
        for tool in self.query("#why"):
            tool.disabled = not self._may_ask_why()
        if active and self._hints.advice:
            self._hints.point_out()

    def _opening_news(self) -> str:
        if self.update.why_casual:
            return tell(self.update.why_casual)
        if self.update.step:
            return ""  # the digest says where a continued game stands
        starts, totals = self.names.say(_STARTS, self.view.turn), self.update.match.totals()
        so_far = ", ".join(f"{self.names[seat]} {total}" for seat, total in enumerate(totals))
        return " ".join([starts, _("So far: {scores}.", scores=so_far)]) if totals else starts

    def _show_action(self, update: Update) -> int:
        """Shows an update that is one action further, and returns how long its story takes to read.

        The time is a multiple of the preference `step_seconds`.
        """
        old_lines = {line for turn in self.story(last=1) for line in turn.lines}
        old_keys = {line.key for line in old_lines}
        self.news = StoryLine("")
        self.show_step(update, animate=not self._pace.hurry.is_set() or self._pace.paused)
        new_lines = set(self.story(last=1)[-1].lines) - old_lines
        if any(
            (line.loud and line.key not in old_keys) or line.victim == self.seat
            for line in new_lines
        ):
            return 2
        return 1 if new_lines else 0

    async def _wait_for_reader(self, steps: int) -> None:
        """Waits for `steps` times the preference `step_seconds`, and for the animation to end."""
        await self._pace.wait(steps * self.context.preferences.step_seconds)
        if not self._pace.hurry.is_set():
            await self.table_widget.wait_for_animation()

    def _show_result(self) -> None:
        assert self.view.outcome
        if self.is_active:
            self.workers.cancel_group(self, GAME_WORKERS)
            remark = self._chatter.after(self.view.outcome)
            self.app.push_screen(self._result_screen(remark), self._after_result)

    def _open_from_result(self, screen: Screen[None]) -> None:
        """Opens a screen that leads back to the result when it is closed."""
        self._returns_to_result = True
        self.app.push_screen(screen)

    def _open_review(self) -> None:
        record = self.update.record
        assert record
        self._open_from_result(
            guest_routes.review(record, self.seat, self.names, self.update.stand_in_steps)
        )

    # What the player does

    def act(self, action: Action) -> None:
        if self._keyboard.connection.act(self.update.step, action):
            self._hints.note_action(action)
            self.controls.active, self.news = False, StoryLine("")
            self._carry_on(acted=True)

    def action_undo(self) -> None:
        self._undo_redo.undo()

    def action_redo(self) -> None:
        self._undo_redo.redo()

    def action_hint(self) -> None:
        self._hints.request()

    def action_why(self) -> None:
        def explain() -> None:
            connection, step = self._keyboard.connection, self.update.step
            self.app.push_screen(guest_routes.why(connection, step, self.names, self._hints.advice))

        if self.controls.active:
            self._hints.request(then=explain)
        elif self._may_ask_why():
            explain()

    def _may_ask_why(self) -> bool:
        return self.controls.active or bool(self.view.outcome) or not self.update.people
