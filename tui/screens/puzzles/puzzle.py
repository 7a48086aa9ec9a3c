"""The table at which one puzzle is solved."""

import asyncio
from collections.abc import Sequence

from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.puzzles import (
    Puzzle,
    achieved,
    can_go_on,
    shipped_puzzles,
    solution_of,
    way_to_goal,
)
from cardhall.ai.analysis.traps import judge_answer
from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens.puzzles.exercise import Ending, ExerciseScreen, Series
from cardhall.tui.text.language import _
from cardhall.tui.text.names import NO_NAME, PlayerNames

GRADES = {1: N_("Warm-up"), 2: N_("Easy"), 3: N_("Tricky"), 4: N_("Hard"), 5: N_("Fiendish")}


class PuzzleScreen(ExerciseScreen):
    def __init__(self, puzzle: Puzzle, rivals: Sequence[str], series: Series | None = None) -> None:
        """Sets up a puzzle, whose opponents get their names from `rivals`."""
        record, seat = puzzle.record(), puzzle.position["turn"]
        of_theme = [other for other in shipped_puzzles(puzzle.game) if other.theme == puzzle.theme]
        self.puzzle, self._number = puzzle, of_theme.index(puzzle) + 1
        if rivals:
            seats = range(self._number, self._number + len(record.players))
            record.players = [rivals[index % len(rivals)] for index in seats]
        record.players[seat] = NO_NAME
        super().__init__(record, 0, PlayerNames(record.players, seat), series)
        words = PRESENTERS[puzzle.game].school
        assert words
        self._words, self._theme = words, words.themes[puzzle.theme]

    def subject(self) -> str:
        return f"{_(GRADES[self.puzzle.grade])} {self._number}"

    def assignment(self) -> str:
        if not self.puzzle.asks_for_goal:
            return _(self._theme.task)
        so_far = _("So far: {count}.", count=achieved(self.opening, self.attempt.line))
        return f"{self._words.goal(self.opening, self.puzzle.goal)} {so_far}"

    def solution(self) -> Sequence[Action]:
        return solution_of(self.puzzle)

    async def rest_of_solution(self) -> Sequence[Action]:
        if not self.puzzle.asks_for_goal:
            return await super().rest_of_solution()
        line, goal = self.attempt.line, self.puzzle.goal
        return await asyncio.to_thread(way_to_goal, self.opening, line, goal)

    async def assess(self) -> Ending | None:
        line, solved = self.attempt.line, Ending(True, self._theme.trick(self.solution()))
        if self.puzzle.asks_for_goal:
            done, goal = achieved(self.opening, line), self.puzzle.goal
            if done >= goal:
                return solved
            is_over = self.attempt.is_over or not can_go_on(self.view)
            return Ending(False, self._words.shortfall(done, goal)) if is_over else None
        if not self.attempt.is_over:
            return None
        if line == self.solution():
            return solved
        review = await asyncio.to_thread(judge_answer, self.opening, line)
        return solved if review.verdict < Verdict.MISTAKE else Ending(False, self.tell_miss(review))
