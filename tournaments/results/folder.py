"""A tournament on disk: tournament.json says what is played, and games.jsonl what happened."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage.folders import locked, new_folder
from cardhall.tournaments.storage.paths import tournaments_dir
from cardhall.tournaments.storage.reading import lines_of, open_text, parse_json, read_json
from cardhall.tournaments.storage.records import to_record
from cardhall.tournaments.storage.writing import write_atomically, writing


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
        with open_text(self.plan_file) as file:
            return Plan.from_json(read_json(file))

    def records(self, start: int = 0, stop: int | None = None) -> Iterator[tuple[str, Record]]:
        """Each game with its place in the log. A last line that was cut off is passed over."""
        if not self.log.is_file():
            return
        with open_text(self.log) as file:
            for number, line in islice(lines_of(file), start, stop):
                if line.endswith("\n") and line.strip():
                    with located(Message("line {number}", number=number)):
                        record = to_record(parse_json(line))
                    yield f"{self.log}: line {number}", record

    def results(self, stopped: Callable[[], bool] = bool) -> Results:
        """Reading a long log takes seconds, so `stopped` can cut it short."""
        results = Results()
        for place, record in self.records():
            if stopped():
                break
            with located(place):
                results.add(record)
        return results

    @contextmanager
    def claim(self, plan: Plan) -> Iterator[tuple[Results, Callable[[dict[str, Any]], None]]]:
        """Takes the folder for one run. Gives the results so far, and a way to log a game."""
        self._check(plan)  # first, so that a refused folder does not even get a lock file
        with locked(self.path):
            self._check(plan)
            results = self.results()
            write_atomically(self.plan_file, plan.to_text())
            with writing(self.path):
                self._drop_cut_off_line()
            yield results, self._append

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

    def _drop_cut_off_line(self) -> None:
        if not self.log.is_file():
            return
        with self.log.open("rb+") as file:
            file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))

    def _append(self, record: dict[str, Any]) -> None:
        with writing(self.log), self.log.open("ab") as file:
            file.write(json.dumps(record, separators=(",", ":")).encode() + b"\n")
