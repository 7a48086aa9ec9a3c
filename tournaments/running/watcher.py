"""The callbacks through which a caller follows a running tournament, and stops it."""

import threading

from cardhall.engine import Record
from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.update import LeagueUpdate
from cardhall.tournaments.running.incident import Incident


class Watcher:
    """An observer of a run, whose methods do nothing by default.

    They are called on the run's own thread. Any thread may set `stop` to end the run.
    """

    def __init__(self) -> None:
        self.stop = threading.Event()

    def updating(self, update: LeagueUpdate) -> None:
        """Receives what an update changes, before it plays any game."""

    def stage_began(self, progress: Progress) -> None:
        """Receives the progress at the start, and whenever results decide what is played next."""

    def noticed(self, notice: Message) -> None:
        """Receives news for the user, such as that a cluster has no workers."""

    def game_ended(self, record: Record) -> None:
        """Receives a game's record, after it has been logged and counted."""

    def forfeited(self, incident: Incident) -> None:
        """Receives a bot's forfeit, after `game_ended` has received its game."""

    def tournament_ended(self, progress: Progress) -> None:
        """Receives the final progress, also if the run was stopped or had nothing to play."""


class CountingWatcher(Watcher):
    """A watcher that counts the finished games of one or more tournaments, resumed ones too."""

    def __init__(self) -> None:
        super().__init__()
        self.games = self._earlier = 0

    def stage_began(self, progress: Progress) -> None:
        self.games = self._earlier + progress.played

    def game_ended(self, record: Record) -> None:
        self.games += 1

    def tournament_ended(self, progress: Progress) -> None:
        self.games = self._earlier = self._earlier + progress.played
