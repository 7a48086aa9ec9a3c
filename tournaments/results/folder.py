"""A tournament on disk: tournament.json says what is played, and games.jsonl what happened."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from cardhall.engine import BadInput, Record
from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.log import append_to_log, mend_log, read_log
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage.folders import locked, new_folder
from cardhall.tournaments.storage.paths import tournaments_dir
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.writing import write_atomically


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.plan_file = path / "tournament.json"
        self.log = path / "games.jsonl"

    @classmethod
    def new(cls, game: str) -> "Folder":
        """A fresh folder in the data directory."""
        return cls(new_folder(tournaments_dir(), game))

    @classmethod
    def past(cls) -> list["Folder"]:
        """Those in the data directory, newest first."""
        found = tournaments_dir().glob("*/tournament.json")
        return [cls(file.parent) for file in sorted(found, reverse=True)]

    def plan(self) -> Plan:
        with open_json(self.plan_file) as file:
            return Plan.from_json(read_json(file))

    def records(self, plan: Plan) -> Iterator[tuple[str, Record]]:
        return read_log(self.log, plan)

    def results(self, plan: Plan, stopped: Callable[[], bool] = bool) -> Results:
        """Reading a long log takes seconds, so `stopped` can cut it short."""
        results = Results()
        for _, record in takewhile(lambda _: not stopped(), self.records(plan)):
            results.add(record)
        return results

    @contextmanager
    def claim(self, plan: Plan) -> Iterator[tuple[Results, Callable[[dict[str, Any]], None]]]:
        """Takes the folder for one run. Gives the results so far, and a way to log a game."""
        self._check(plan)  # first, so that a refused folder does not even get a lock file
        with locked(self.path):
            self._check(plan)
            results = self.results(plan)
            write_atomically(self.plan_file, plan.to_text())
            mend_log(self.log)
            yield results, partial(append_to_log, self.log)

    def _check(self, plan: Plan) -> None:
        if self.plan_file.exists():
            if differences := plan.differences(self.plan()):
                raise BadInput(
                    "{path} holds another tournament: {differences}. Choose a new folder.",
                    path=self.path,
                    differences=Message.joined(differences, "; "),
                )
        elif self.log.exists():
            raise BadInput(
                "{path} has games but no tournament.json. Choose a new folder.", path=self.path
            )
