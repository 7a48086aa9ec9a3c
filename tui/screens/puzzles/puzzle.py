"""The table at which one puzzle is solved."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from textual import work

from cardhall.ai.analysis.puzzles import (
    Puzzle,
    achieved,
    can_go_on,
    shipped_puzzles,
    solution_of,
    way_to_goal,
)
from cardhall.engine import Action, BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage import background
from cardhall.tui.career.puzzles import PuzzleProgress, change_progress
from cardhall.tui.screens.puzzles.exercise import Ending, ExerciseScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.table.presenter import GoalWords
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import NO_NAME, PlayerNames

GRADES = {1: N_("Warm-up"), 2: N_("Easy"), 3: N_("Tricky"), 4: N_("Hard"), 5: N_("Fiendish")}


class PuzzleScreen(ExerciseScreen):
    def __init__(self, puzzle: Puzzle, progress: PuzzleProgress) -> None:
        record, seat = puzzle.record(), puzzle.position["turn"]
        record.players[seat] = NO_NAME
        super().__init__(record, 0, PlayerNames(record.players, seat))
        self.puzzle, self._progress = puzzle, progress
        self._all = shipped_puzzles(record.game)

    @property
    def _words(self) -> GoalWords:
        assert self.presenter.goal
        return self.presenter.goal

    def subject(self) -> str:
        of_grade = [puzzle for puzzle in self._all if puzzle.grade == self.puzzle.grade]
        return f"{_(GRADES[self.puzzle.grade])} {of_grade.index(self.puzzle) + 1}"

    def assignment(self) -> str:
        so_far = _("So far: {count}.", count=achieved(self.opening, self.attempt.line))
        return f"{self._words.task(self.opening, self.puzzle.goal)} {so_far}"

    def solution(self) -> Sequence[Action]:
        return solution_of(self.puzzle)

    async def rest_of_solution(self) -> Sequence[Action]:
        line, goal = self.attempt.line, self.puzzle.goal
        return await asyncio.to_thread(way_to_goal, self.opening, line, goal)

    async def assess(self) -> Ending | None:
        done, goal = achieved(self.opening, self.attempt.line), self.puzzle.goal
        if done >= goal:
            before = self._progress.streak
            self._record_progress(PuzzleProgress.after_solving)
            streak = self._progress.streak
            if streak > before:
                return Ending(True, _("Solved at the first try! Streak: {count}.", count=streak))
            return Ending(True, _("Solved!"))
        if self.attempt.is_over or not can_go_on(self.view):
            return Ending(False, self._words.shortfall(done, goal))
        return None

    def note_miss(self) -> None:
        self._record_progress(PuzzleProgress.after_stumble)

    def next_choice(self) -> Choice:
        following = self._progress.next_unsolved(self._all, self._all.index(self.puzzle) + 1)
        if not following:
            return Choice("onward", "n", _("All done"), self.action_back, primary=True)

        def open_it() -> None:
            if self.is_active:  # a double click must not skip a puzzle
                self.app.switch_screen(PuzzleScreen(following, self._progress))

        return Choice("onward", "n", _("Next puzzle"), open_it, primary=True)

    def _record_progress(self, event: Callable[[PuzzleProgress, Puzzle], PuzzleProgress]) -> None:
        """Applies a solve or a miss to the player's progress, both here and in its file."""
        self._progress = event(self._progress, self.puzzle)
        game, puzzle = self.view.game, self.puzzle
        self._report_failed_save(
            background.submit(change_progress, game, lambda now: event(now, puzzle))
        )

    @work(group="save")
    async def _report_failed_save(self, saving: Future[PuzzleProgress]) -> None:
        try:
            await background.result_of(saving)
        except BadInput as error:
            self.show_error(_("Your progress is not being saved. {why}", why=tell(error)))
