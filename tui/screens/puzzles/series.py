"""The series of puzzles that a player works through: those of a theme, or their own mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple

from textual.screen import Screen
from textual.worker import Worker

from cardhall.ai.analysis.puzzles import Puzzle, shipped_puzzles
from cardhall.engine import BadInput
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import reviews_dir
from cardhall.tui.career.puzzles import PuzzleProgress, change_progress
from cardhall.tui.saves.reviews import StoredReview, own_reviews
from cardhall.tui.screens.puzzles.exercise import Series
from cardhall.tui.screens.puzzles.puzzle import PuzzleScreen
from cardhall.tui.screens.puzzles.retry import RetryScreen
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import PlayerNames

OWN = "own"
"""The name of the series of the player's own mistakes, with which their ids begin."""


class Entry(NamedTuple):
    """One puzzle of a series."""

    id: str
    grade: int
    table: Callable[[Series], Screen[None]]
    """A function that makes the puzzle's table. It may raise BadInput."""


def entries_of(game: str, theme: str, rivals: Sequence[str]) -> list[Entry]:
    def table(puzzle: Puzzle, series: Series) -> Screen[None]:
        return PuzzleScreen(puzzle, rivals, series)

    puzzles = (puzzle for puzzle in shipped_puzzles(game) if puzzle.theme == theme)
    return [Entry(puzzle.id, puzzle.grade, partial(table, puzzle)) for puzzle in puzzles]


def own_mistakes(game: str) -> tuple[list[Entry], int]:
    """Returns the player's reviewed mistakes that are due, oldest first, and how many are not.

    A mistake is due from the day after its review, when its answer is no longer fresh.
    """
    due, waiting = [], 0
    for name, review in sorted(own_reviews(reviews_dir(), game), key=lambda pair: pair[1].made):
        steps = [move.step for turn in review.turns for move in turn if move.is_mistake]
        if review.made.date() < date.today():
            due += [
                Entry(f"{OWN}-{name}-{step}", 3, partial(_retry, review, step)) for step in steps
            ]
        else:
            waiting += len(steps)
    return due, waiting


def _retry(review: StoredReview, step: int, series: Series) -> Screen[None]:
    record, (turns, _account) = review.record, review.reviews()
    number, move = next(
        (turn.number, move) for turn in turns for move in turn.moves if move.moment.step == step
    )
    return RetryScreen(record, number, move, PlayerNames(record.players, review.seat), series)


@dataclass
class Place:
    """The player's place in a series of puzzles, with their progress."""

    game: str
    entries: Sequence[Entry]
    index: int
    progress: PuzzleProgress

    def table(self) -> Screen[None]:
        return self.entries[self.index].table(self)

    def note_miss(self, table: TableScreen) -> None:
        self._record(table, PuzzleProgress.after_stumble)

    def note_solved(self, table: TableScreen) -> str:
        before = self.progress.streak
        self._record(table, PuzzleProgress.after_solving)
        if self.progress.streak > before:
            return _("Solved at the first try! Streak: {count}.", count=self.progress.streak)
        return _("Solved!")

    def next_choice(self, table: TableScreen) -> Choice:
        following = self.progress.next_unsolved(self.entries, self.index + 1)
        if not following:
            return Choice("onward", "n", _("All done"), table.action_back, primary=True)

        def open_it() -> None:
            place = Place(self.game, self.entries, self.entries.index(following), self.progress)
            try:
                if table.is_active:  # a double click must not skip a puzzle
                    table.app.switch_screen(place.table())
            except BadInput as error:
                table.show_error(error)

        return Choice("onward", "n", _("Next puzzle"), open_it, primary=True)

    def _record(
        self, table: TableScreen, event: Callable[[PuzzleProgress, Entry], PuzzleProgress]
    ) -> None:
        """Applies a solve or a miss to the player's progress, both here and in its file."""
        entry = self.entries[self.index]
        self.progress = event(self.progress, entry)
        saving = background.submit(change_progress, self.game, lambda now: event(now, entry))

        async def report_failure() -> None:
            try:
                await background.result_of(saving)
            except BadInput as error:
                table.show_error(_("Your progress is not being saved. {why}", why=tell(error)))

        _worker: Worker[None] = table.run_worker(report_failure, group="save")
