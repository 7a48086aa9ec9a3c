"""A guided lesson, in which the player takes each kind of action once, in fixed positions."""

import asyncio

from textual import work
from textual.binding import Binding
from textual.widgets import Button

from cardhall.engine import Action, BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.lesson import LEARNER, ScriptedGame
from cardhall.tui.live.updates import Update
from cardhall.tui.screens import guest_routes, routes
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.table.presenter import Task
from cardhall.tui.text.language import _
from cardhall.tui.text.names import NO_NAME, PlayerNames
from cardhall.tui.text.words import StoryLine
from cardhall.tui.widgets.frame import button

_PAUSE_STEPS = 2
"""How long a finished task stays on screen, as a multiple of the preference `step_seconds`."""


class LessonScreen(TableScreen):
    BINDINGS = [Binding("escape", "cancel")]

    def __init__(self, game: str) -> None:
        self._tasks = PRESENTERS[game].lesson
        self._set_up(self._tasks[0])
        super().__init__(self._connection.latest, PlayerNames(self._game.record.players, 0), 0)
        self.number = 0
        """The index of the current task."""
        self.to_do = 0
        """The number of the current task's actions that have not yet been shown."""

    def on_mount(self) -> None:
        self._begin(0)

    def subject(self) -> str:
        return _("lesson")

    def tools(self) -> list[Button]:
        return [button(_("Show me"), "hint", "h")]

    def keys(self) -> dict[str, str]:
        return {**self.KEYS, **self.presenter.keys, "h": N_("Show me what to do")}

    def prompt(self) -> str:
        if self.controls.active:
            return _("Click ★, or press Enter.") if self.star else super().prompt()
        if self.to_do:
            return ""
        return _("That is all there is to it!") if self._is_last() else _("Well done.")

    def choices(self) -> list[Choice]:
        if self.to_do:
            return super().choices() if self.controls.active else []
        play = Choice("play", "p", _("Play a real game"), self._play, primary=True)
        ideas = Choice("strategy", "s", _("Learn to play well"), self._open_strategy)
        return [*([ideas] if self.presenter.school else []), play] if self._is_last() else []

    def act(self, action: Action) -> None:
        if self._connection.act(self.update.step, action):
            self.controls.active = False
            self._carry_on(acted=True)
        else:
            self.controls.clear()
            self.controls.refusal = _("That is allowed, but do what the lesson asks. Try Show me.")

    def action_hint(self) -> None:
        if self.controls.active:
            self.controls.refusal = ""
            self.table_widget.point_out(self.controls.prepare(self._game.asked_for()))

    def _is_last(self) -> bool:
        return self.number + 1 == len(self._tasks)

    def _set_up(self, task: Task) -> None:
        assert task.position
        self._game = ScriptedGame(task.position, [NO_NAME, _("Tutor")])
        self._connection = self._game.connect(LEARNER)

    def _begin(self, number: int) -> None:
        task = self._tasks[number]
        if task.position:
            self._set_up(task)
        self.number, self.to_do = number, len(task.actions)
        self.news = StoryLine(
            " ".join([f"{number + 1}/{len(self._tasks)}", _(task.text)]), loud=True
        )
        self.table_widget.skip_animation()
        self.show(self._connection.latest)
        self._game.follow(task.actions)
        self._carry_on(acted=False)

    @work(group="lesson", exclusive=True)
    async def _carry_on(self, *, acted: bool) -> None:
        """Shows the learner's action and the tutor's, and moves on when the task is done."""
        update = await self._connection.receive()
        if acted:
            self._show_action(update)
        while self.to_do and not update.allowed.act:
            await asyncio.sleep(self.context.preferences.step_seconds)
            self._show_action(update := await self._connection.receive())
        if self._is_last() and not self.to_do:
            self.news = StoryLine("")
        self.show(update, active=update.allowed.act)
        if not (self.to_do or self._is_last()):
            await self.table_widget.wait_for_animation()
            await asyncio.sleep(_PAUSE_STEPS * self.context.preferences.step_seconds)
            self._begin(self.number + 1)

    def _show_action(self, update: Update) -> None:
        self.to_do -= 1
        self.show_step(update)

    def _play(self) -> None:
        """Seats the weakest rival, in a casual game so that hints cost nothing."""
        game, context = self.view.game, self.context
        try:
            if self.is_active:
                name = context.preferences.name
                self.app.switch_screen(routes.first_game(game, context.config, name))
        except BadInput as error:
            self.show_error(error)

    def _open_strategy(self) -> None:
        if self.is_active:
            self.app.push_screen(guest_routes.strategy(self.view.game, puzzles=routes.puzzles))
