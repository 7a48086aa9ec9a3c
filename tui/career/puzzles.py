"""Which puzzles a player has solved, and the streak. Each game has a file of its own."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol, Self, TypeVar

from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage import background, values
from cardhall.tournaments.storage.paths import puzzles_dir
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tournaments.storage.writing import one_writer, write_atomically

FORMAT = 1
TRIED, SOLVED, FLAWLESS = "tried", "solved", "flawless"
_STREAK = values.whole_between(0, 1_000_000)


class Puzzle(Protocol):
    """A shipped puzzle, or a mistake of the player's that has come back as one."""

    @property
    def id(self) -> str: ...


PuzzleT = TypeVar("PuzzleT", bound=Puzzle)


@dataclass(frozen=True, kw_only=True)
class PuzzleProgress(Section):
    """A player's record at the puzzles of one game. Only a first try counts for the streak."""

    format: int = key(values.whole, FORMAT)
    marks: dict[str, str] = key(
        values.table_of(values.one_of(TRIED, SOLVED, FLAWLESS)), factory=dict
    )
    """The mark of each puzzle, by its id. "Flawless" means solved with no miss and no help."""
    streak: int = key(_STREAK, 0)
    best_streak: int = key(_STREAK, 0)

    @property
    def solved(self) -> int:
        """The number of solved puzzles, including any that Cardhall no longer has."""
        return sum(mark != TRIED for mark in self.marks.values())

    def has_solved(self, puzzle: Puzzle) -> bool:
        return self.marks.get(puzzle.id) in (SOLVED, FLAWLESS)

    def next_unsolved(self, puzzles: Sequence[PuzzleT], first: int = 0) -> PuzzleT | None:
        """Finds the next unsolved puzzle from the index `first` on, wrapping round at the end."""
        in_order = (*puzzles[first:], *puzzles[:first])
        return next((puzzle for puzzle in in_order if not self.has_solved(puzzle)), None)

    def after_stumble(self, puzzle: Puzzle) -> Self:
        """Returns the progress after a wrong answer, a hint or a look at the solution."""
        if puzzle.id in self.marks:
            return self
        return replace(self, marks=self.marks | {puzzle.id: TRIED}, streak=0)

    def after_solving(self, puzzle: Puzzle) -> Self:
        if self.has_solved(puzzle):
            return self
        if puzzle.id in self.marks:
            return replace(self, marks=self.marks | {puzzle.id: SOLVED})
        marks, streak = self.marks | {puzzle.id: FLAWLESS}, self.streak + 1
        return replace(self, marks=marks, streak=streak, best_streak=max(self.best_streak, streak))


def load_progress(game: str) -> PuzzleProgress:
    """Reads the stored progress. Raises BadInput for a file that cannot be read."""
    background.wait()
    if not _file(game).exists():
        return PuzzleProgress()
    with open_json(_file(game)) as file:
        fields = Fields(read_json(file), N_("The progress"))
        fields.check_format(FORMAT)
        return PuzzleProgress.read(fields.data)


def change_progress(
    game: str, change: Callable[[PuzzleProgress], PuzzleProgress]
) -> PuzzleProgress:
    """Applies a change to the stored progress. A damaged file is set aside, and a new one begun."""
    path = _file(game)
    with one_writer(path):
        try:
            before = load_progress(game)
        except NewerFormat:
            raise
        except BadInput:
            path.rename(path.with_suffix(f".unreadable-{secrets.token_hex(3)}.json"))
            before = PuzzleProgress()
        if (after := change(before)) != before:
            write_atomically(path, after.to_text())
    return after


def _file(game: str) -> Path:
    return puzzles_dir() / f"{game}.json"
