"""The base class of the tables at which one decision is tried until it is right."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from textual import work
from textual.binding import Binding
from textual.widgets import Button

from cardhall.ai.analysis.judge import MoveReview
from cardhall.engine import Action, Record
from cardhall.engine.core.messages import N_
from cardhall.tui.live.attempt import TurnAttempt
from cardhall.tui.live.updates import Viewer
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.words import StoryLine
from cardhall.tui.widgets.frame import button

_LENGTH, _NUDGE = 1, 2
"""The numbers of the hints that tell the solution's length and the kind of its next step.

Each later hint shows the next step.
"""


class Ending(NamedTuple):
    """The outcome of one attempt, with the sentence that tells it."""

    solved: bool
    text: str


class Series(Protocol):
    """The list of puzzles that an exercise belongs to, which keeps the player's progress."""

    def note_miss(self, table: TableScreen) -> None:
        """Notes that the player has failed an attempt, or has asked for help."""

    def note_solved(self, table: TableScreen) -> str:
        """Notes that the player has solved the exercise, and returns a word of praise."""

    def next_choice(self, table: TableScreen) -> Choice:
        """Returns the button that leads on to the next puzzle."""


class ExerciseScreen(TableScreen):
    """A table with undo, retry, and hints that say more each time.

    A subclass sets the task, and judges each attempt.
    """

    BINDINGS = [Binding("escape", "cancel"), Binding("ctrl+z", "undo")]

    def __init__(
        self, record: Record, step: int, names: PlayerNames, series: Series | None
    ) -> None:
        self._series = series
        self.attempt = TurnAttempt(record, step)
        self._connection = self.attempt.connect(Viewer(self.attempt.seat))
        super().__init__(self._connection.latest, names, self.attempt.seat)
        self.opening = self.view
        self.ending: Ending | None = None
        self._hints = 0
        self._answer: Sequence[Action] = ()
        """The rest of the shown solution, for as long as the player follows it."""

    def on_mount(self) -> None:
        self._go_back_to(0)

    def assignment(self) -> str:
        """Returns the sentence that tells the player what to achieve."""
        raise NotImplementedError

    def solution(self) -> Sequence[Action]:
        """Returns the actions of a whole solution."""
        raise NotImplementedError

    async def rest_of_solution(self) -> Sequence[Action]:
        """Returns the actions that complete a solution from here, if one is known."""
        line, solution = self.attempt.line, tuple(self.solution())
        return solution[len(line) :] if solution[: len(line)] == line else ()

    async def assess(self) -> Ending | None:
        """Judges the attempt after each action. Returns None while the player may go on."""
        raise NotImplementedError

    def next_choice(self) -> Choice:
        """Returns the button that leads on once the exercise is solved."""
        if self._series:
            return self._series.next_choice(self)
        return Choice("onward", "b", _("Back"), self.action_back, primary=True)

    def note_miss(self) -> None:
        if self._series:
            self._series.note_miss(self)

    def tell_miss(self, review: MoveReview) -> str:
        """Says what a line costs that the judge has marked, and why."""
        costs = ngettext(
            "That costs {count} point of winning chance.",
            "That costs {count} points of winning chance.",
            max(1, round(100 * review.cost)),
        )
        if not review.reason:
            return costs
        lines = review.moment.played, review.better
        reason = self.presenter.tell_reason(self.opening, lines, review.reason, self.names)
        return f"{costs} {reason}"

    def tools(self) -> list[Button]:
        return [
            button(_("Undo"), "undo", "u"),
            button(_("Retry"), "retry", "y"),
            button(_("Hint"), "hint", "h"),
            button(_("Answer"), "answer", "w"),
        ]

    def keys(self) -> dict[str, str]:
        own = {
            "u, y": N_("Take back one step, or all"),
            "h, w": N_("A hint that says more each time, and the answer"),
        }
        return {**self.KEYS, **self.presenter.keys, **own}

    def prompt(self) -> str:
        if self.ending or not self.controls.active:
            return ""
        return _("Click ★, or press Enter.") if self.star else super().prompt()

    def choices(self) -> list[Choice]:
        if not self.ending:
            return super().choices() if self.controls.active else []
        if self.ending.solved:
            return [self.next_choice()]
        return [
            Choice("retry", "t", _("Try again"), self.action_retry, primary=True),
            Choice("answer", "s", _("Show the answer"), self.action_answer),
        ]

    def act(self, action: Action) -> None:
        if not self._connection.act(self.update.step, action):
            return
        follows_answer = bool(self._answer) and action == self._answer[0]
        self._answer = self._answer[1:] if follows_answer else ()
        update = self._connection.catch_up()
        if update.step > self.update.step:
            self.show_step(update)
        else:
            self.show(update)
        self._assess_attempt()

    def action_undo(self) -> None:
        if self.attempt.line:
            self._go_back_to(len(self.attempt.line) - 1)

    def action_retry(self) -> None:
        self._go_back_to(0)

    def action_answer(self) -> None:
        self.note_miss()
        self._go_back_to(0, self.solution())

    def action_hint(self) -> None:
        if self.ending and not self.ending.solved:
            self._go_back_to(0)
        if self.controls.active:
            self.note_miss()
            self._give_hint()

    @work(group="exercise", exclusive=True)
    async def _assess_attempt(self) -> None:
        self.ending = await self.assess()
        if not self.ending:
            self._await_player()
            return
        praise = self._series.note_solved(self) if self._series and self.ending.solved else ""
        self.news = StoryLine(f"{praise} {self.ending.text}".lstrip(), loud=True)
        self.table_widget.point_out(None)
        self.table_widget.suggest(self.choices()[0].spot)
        if self.ending.solved:
            await self.table_widget.wait_for_animation()
            self.celebrate(_("Solved!"))
        else:
            self.note_miss()

    # The worker is exclusive, so an action of the player's cancels the hint.
    @work(group="exercise", exclusive=True)
    async def _give_hint(self) -> None:
        if not (way := await self.rest_of_solution()):
            self._say(_("This way leads to no solution that the coach knows. Undo, or retry."))
            return
        self._hints += 1
        nudge = self.presenter.school.nudges.get(way[0].kind) if self.presenter.school else None
        if self._hints == _LENGTH:
            self._say(
                ngettext("It takes {count} more step.", "It takes {count} more steps.", len(way))
            )
        elif self._hints == _NUDGE and nudge:
            self._say(_(nudge))
        else:
            self._say(_("Hint: {steps}.", steps=self._in_words(way[:1])))
            self.table_widget.point_out(self.controls.prepare(way[0]))

    def _go_back_to(self, keep: int, answer: Sequence[Action] = ()) -> None:
        """Takes back all but the first `keep` actions, and then leads through `answer` if given."""
        self.workers.cancel_group(self, "exercise")
        self.attempt.rewind(keep)
        self.ending, self._answer = None, answer
        self.table_widget.skip_animation()
        self._await_player()

    def _await_player(self) -> None:
        """Lets the player act, and points at the next step of the answer if that is being shown."""
        self.show(self._connection.catch_up(), active=True)
        self._say("")
        if self._answer:
            self.news = StoryLine(
                _("The answer: {steps}.", steps=self._in_words(self._answer)), loud=True
            )
            self.table_widget.point_out(self.controls.prepare(self._answer[0]))

    def _say(self, hint: str) -> None:
        """Shows the assignment, followed by `hint`."""
        self.news = StoryLine(f"{self.assignment()} {hint}".rstrip(), loud=True)
        self.table_widget.repaint()

    def _in_words(self, line: Sequence[Action]) -> str:
        return self.presenter.tell_line(self.view, line, self.names)
