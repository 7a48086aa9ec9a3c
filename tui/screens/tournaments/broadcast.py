"""Sends reports from the thread that runs a tournament to the screen that shows it."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from textual.message import Message

from cardhall.engine import Record
from cardhall.tournaments.results.games import ListedGame, RoundResult, list_games, list_rounds
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.report import Report, report
from cardhall.tournaments.running.watcher import Watcher

_CLIMB_REPORTS = 8
"""The number of reports for which a change of place stays marked in the standings."""


@dataclass
class Reported(Message):
    """A message with a tournament's current results."""

    report: Report
    games: list[ListedGame]
    rounds: list[RoundResult]
    climbs: dict[int, int]
    """For each entrant, the places that it has lately gained.

    It is empty unless games are running.
    """
    time_left: timedelta | None


class Broadcaster(Watcher):
    """A watcher that posts reports on a running tournament, using at most a tenth of its time."""

    def __init__(self, post: Callable[[Message], object]) -> None:
        super().__init__()
        self._post = post
        self._due = 0.0
        self._began: tuple[float, int] | None = None
        self._places: deque[dict[int, int]] = deque(maxlen=_CLIMB_REPORTS)

    def stage_began(self, progress: Progress) -> None:
        self._progress = progress
        self._began = self._began or (time.monotonic(), progress.played)
        self._report_if_due()

    def game_ended(self, record: Record) -> None:
        self._report_if_due()

    def tell(self, progress: Progress, *, live: bool = False) -> None:
        """Posts a report now.

        A `live` one also has the changes of place and the time that is left.
        """
        latest = report(progress)
        climbs, left = (self._climbs(latest), self._time_left(latest)) if live else ({}, None)
        games, rounds = list_games(progress, latest), list(list_rounds(progress))
        self._post(Reported(latest, games, rounds, climbs, left))

    def _report_if_due(self) -> None:
        began = time.monotonic()
        if began >= self._due and not self.stop.is_set():
            self.tell(self._progress.again(), live=True)
            self._due = began + max(0.5, 10 * (time.monotonic() - began))

    def _climbs(self, latest: Report) -> dict[int, int]:
        places = {standing.entrant: place for place, standing in enumerate(latest.standings)}
        self._places.append(places)
        return {entrant: self._places[0].get(entrant, now) - now for entrant, now in places.items()}

    def _time_left(self, latest: Report) -> timedelta | None:
        if not self._began or latest.played <= self._began[1]:
            return None
        since, played = self._began
        seconds_a_game = (time.monotonic() - since) / (latest.played - played)
        return timedelta(seconds=round(seconds_a_game * (latest.total - latest.played)))
