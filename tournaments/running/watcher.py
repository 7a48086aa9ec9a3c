"""Following a run."""

import threading

from cardhall.engine import Record
from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.update import LeagueUpdate
from cardhall.tournaments.running.incident import Incident


class Watcher:
    """Follows a run from the run's own thread. Another thread may set `stop`."""

    def __init__(self) -> None:
        self.stop = threading.Event()

    def updating(self, update: LeagueUpdate) -> None:
        """Before an update plays anything."""

    def stage_began(self, progress: Progress) -> None:
        """At the start, and whenever results have decided what is played next."""

    def noticed(self, notice: Message) -> None:
        """Receives news for the user, such as that a cluster has no workers."""

    def game_ended(self, record: Record) -> None:
        """After the game is logged and counted."""

    def forfeited(self, incident: Incident) -> None:
        """After `game_ended`."""

    def tournament_ended(self, progress: Progress) -> None:
        """Also when it was stopped, or had nothing left to play."""


class CountingWatcher(Watcher):
    """Counts the games of one tournament or of several in a row, those of earlier runs too."""

    def __init__(self) -> None:
        super().__init__()
        self.games = self._earlier = 0

    def stage_began(self, progress: Progress) -> None:
        self.games = self._earlier + progress.played

    def game_ended(self, record: Record) -> None:
        self.games += 1

    def tournament_ended(self, progress: Progress) -> None:
        self.games = self._earlier = self._earlier + progress.played
