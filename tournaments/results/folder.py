"""A tournament on disk: tournament.json says what is played, and games.jsonl what happened."""

import glob
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any

from cardhall.engine import BadInput, Record
from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.results.log import append_to_log, flush_log, mend_log, read_log
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import game_id
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage.folders import locked, new_folder
from cardhall.tournaments.storage.paths import tournaments_dir
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.writing import write_atomically, writing

_ANOTHER = N_("{path} holds another tournament: {differences}. Choose a new folder.")
_UPDATABLE = N_(
    "{path} holds another tournament: {differences}. "
    "Choose a new folder, or play only what is new with --update."
)
_FLUSH_SECONDS = 1.0
"""The least time between two flushes of the log. One for each game would slow quick bots."""


class Folder:
    """The folder of one tournament, which holds its plan and the log of its games."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.plan_file = path / "tournament.json"
        self.log = path / "games.jsonl"
        self._has_unflushed_games = False
        self._next_flush = 0.0

    @classmethod
    def new(cls, game: str) -> "Folder":
        """Creates a new, empty folder in the data directory."""
        return cls(new_folder(tournaments_dir(), game))

    @classmethod
    def past(cls) -> list["Folder"]:
        """Lists the tournaments in the data directory, newest first."""
        found = tournaments_dir().glob("*/tournament.json")
        return [cls(file.parent) for file in sorted(found, reverse=True)]

    def plan(self) -> Plan:
        has_plan = os.path.exists(self.plan_file)  # noqa: PTH110 (the Path method can raise)
        if not has_plan and (first := self._first_of_a_series()):
            raise BadInput(
                "{path} holds several tournaments. Name one, such as {one}.",
                path=self.path,
                one=first.path,
            )
        with open_json(self.plan_file) as file:
            return Plan.from_json(read_json(file))

    def first_plan(self) -> Plan | None:
        """Returns the plan of the tournament here, or the first of a study or tuning, if any."""
        folder = self if self.plan_file.exists() else self._first_of_a_series()
        return folder.plan() if folder else None

    def records(self, plan: Plan) -> Iterator[tuple[str, Record]]:
        return read_log(self.log, plan)

    def record(self, plan: Plan, wanted: str) -> tuple[str, Record]:
        """Finds the game with the id `wanted`, and returns its file and line, and its record."""
        for place, record in self.records(plan):
            if game_id(record) == wanted:
                return place, record
        raise BadInput("{path} has no game with the id {id!r}.", path=self.path, id=wanted)

    def progress(self, plan: Plan, stopped: Callable[[], bool] = lambda: False) -> Progress:
        """Reads the log, and returns how far the tournament has come.

        A long log takes seconds, so the reading ends early once `stopped` returns True.
        """
        results = Results(plan.numbers)
        for _, record in takewhile(lambda _: not stopped(), self.records(plan)):
            results.add(record)
        return Progress(plan, results)

    @contextmanager
    def claim(self, plan: Plan, *, update: bool = False) -> Iterator[tuple[Progress, Plan | None]]:
        """Locks the folder for one run, and writes the plan into it.

        It yields the progress so far, and the plan that was stored before, if any.
        """
        # This check comes before the lock, so that a refused folder gets no lock file.
        self.check(plan, update=update)
        with locked(self.path):
            stored = self.check(plan, update=update)
            progress = self.progress(plan.following(stored) if stored else plan)
            mend_log(self.log)
            with writing(self.log):
                # Create the log now, so that writing the plan flushes its name to the disk too.
                self.log.open("ab").close()
                if is_secret := progress.plan.secret_seed:  # each game has its deal's seed
                    self.log.chmod(0o600)
            write_atomically(self.plan_file, progress.plan.to_text(), private=is_secret)
            try:
                yield progress, stored
            finally:
                self._flush()

    def append(self, record: Mapping[str, Any]) -> None:
        """Adds a game to the log. The caller must be inside `claim`."""
        append_to_log(self.log, record)
        self._has_unflushed_games = True

    def flush_if_due(self) -> None:
        """Flushes the log to the disk, unless that was done less than a second ago."""
        if time.monotonic() >= self._next_flush:
            self._flush()

    def check(self, plan: Plan, *, update: bool = False) -> Plan | None:
        """Returns the stored plan, or None. Raises BadInput unless `plan` can continue it."""
        if not self.plan_file.exists():
            if self.log.exists() and self.log.stat().st_size:
                raise BadInput(
                    "{path} has games but no tournament.json. Choose a new folder.", path=self.path
                )
            return None
        stored = self.plan()
        conflicts = plan.conflicts(stored)
        differences = conflicts if update else plan.differences(stored)
        if differences:
            raise BadInput(
                _UPDATABLE if plan.is_league and not conflicts else _ANOTHER,
                path=self.path,
                differences=Message.joined(differences, "; "),
            )
        return stored

    def _flush(self) -> None:
        if self._has_unflushed_games:
            flush_log(self.log)
            self._has_unflushed_games = False
            self._next_flush = time.monotonic() + _FLUSH_SECONDS

    def _first_of_a_series(self) -> "Folder | None":
        """Finds a tournament of a tuning or a study, which keep theirs in subfolders."""
        for subfolder in ("generation-1", "*=*/self-play", "self-play"):
            pattern = f"{subfolder}/tournament.json"
            if files := glob.glob(pattern, root_dir=self.path):  # noqa: PTH207 (the Path method can raise)
                return Folder((self.path / min(files)).parent)
        return None
