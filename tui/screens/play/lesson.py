"""A guided lesson: the player does each action once, on fixed positions."""

from textwrap import wrap

from textual import work
from textual.binding import Binding
from textual.geometry import Region
from textual.widgets import Button

from cardhall.engine import Action, Record, from_position
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.playback import Playback
from cardhall.tui.screens.play.pace import Pace
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.table.presenter import Task
from cardhall.tui.text.words import Line, PlayerNames
from cardhall.tui.widgets.frame import button

_PLAYERS = ["You", "Tutor"]
_TEXT_WIDTH = 78


class LessonScreen(TableScreen):
    BINDINGS = [Binding("escape", "cancel"), Binding("h", "hint")]

    def __init__(self, game: str) -> None:
        self._tasks = PRESENTERS[game].lesson
        super().__init__(_table_for(self._tasks[0]), 0, PlayerNames(_PLAYERS, 0))
        self.number = 0
        self.to_do: list[str] = []
        self._pace = Pace()
        self._pace.in_front.set()

    def on_mount(self) -> None:
        self._begin(0)

    def subject(self) -> str:
        return "lesson"

    def tools(self) -> list[Button]:
        return [button("Show me", "hint", "h")]

    def keys(self) -> dict[str, str]:
        return {**self.KEYS, **self.presenter.keys, "h": "Show me what to do"}

    def prompt(self) -> str:
        if self.controls.active:
            return "Click ★." if self.star else super().prompt()
        if self.to_do:
            return ""
        return "That is all there is to it!" if self._is_last() else "Well done."

    def choices(self) -> list[Choice]:
        if self.to_do:
            return super().choices() if self.controls.active else []
        if self._is_last():
            return [Choice("p", "Play a real game", self._play, primary=True)]
        return [Choice("n", "Next", lambda: self._begin(self.number + 1), primary=True)]

    def paint_table(self, canvas: Canvas, area: Region) -> None:
        banner, table = area.split_horizontal(2 if area.height < 30 else 4)
        super().paint_table(canvas, table)
        canvas.fill(banner, canvas.palette.primary)
        text = f"{self.number + 1}/{len(self._tasks)}  {self._tasks[self.number].text}"
        for y, line in enumerate(wrap(text, _TEXT_WIDTH), start=banner.y + banner.height // 4):
            canvas.centre(banner, y, line)

    def act(self, action: Action) -> None:
        if f"{action} ".startswith(f"{self.to_do[0]} "):
            self.controls.active = False
            self._carry_on(action)
        else:
            self.controls.clear()
            self.controls.refusal = "That is allowed, but do what the lesson asks. Try Show me."

    def action_hint(self) -> None:
        if self.controls.active:
            self.controls.refusal = ""
            self.star = self.controls.prepare(self._asked_for())
            self.table_widget.repaint()

    def _is_last(self) -> bool:
        return self.number + 1 == len(self._tasks)

    def _asked_for(self) -> Action:
        actions = self.state.legal_actions()
        return next(each for each in actions if f"{each} ".startswith(f"{self.to_do[0]} "))

    def _begin(self, number: int) -> None:
        task = self._tasks[number]
        if task.position:
            self.game, self.news = _table_for(task), Line("")
        self.number, self.to_do = number, list(task.actions)
        self.table_widget.land()
        self.show()
        self._carry_on(None)

    @work(group="lesson", exclusive=True)
    async def _carry_on(self, action: Action | None) -> None:
        """Takes the learner's action, and then the tutor's."""
        while action or (self.to_do and self.state.to_move != self.seat):
            if action is None:
                await self._pace.linger(self.context.preferences.step_seconds)
            self.game.take(action or self._asked_for())
            action = None
            del self.to_do[0]
            self.news = max(self.show_step(), key=lambda line: line.loud, default=self.news)
        self.show(active=bool(self.to_do))

    def _play(self) -> None:
        self.app.switch_screen(self.context.routes.new_game(self.state.game))


def _table_for(task: Task) -> Playback:
    assert task.position
    state = from_position(task.position)
    return Playback(Record(state.game, 0, _PLAYERS, state.rules, start=task.position))
