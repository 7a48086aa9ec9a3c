"""The lab's duels and tunings. Each runs in a thread, and posts messages to the screen."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from textual.message import Message

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Record
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.report import report
from cardhall.tournaments.running.executors import open_executor
from cardhall.tournaments.running.runner import Tournament, Watcher
from cardhall.tournaments.scheduling.plan import make_plan
from cardhall.tournaments.tuning.tuner import Tuning
from cardhall.tui.reports.findings import tell_duel, tell_verdict
from cardhall.tui.text.language import _


@dataclass
class Progressed(Message):
    games: int
    shares: dict[int, float]


@dataclass
class Finished(Message):
    text: str
    winner: BotSpec | None = None


class LabWatcher(Watcher):
    def __init__(self, post: Callable[[Message], object], games_a_generation: int = 0) -> None:
        super().__init__()
        self._post, self._games_a_generation = post, games_a_generation
        self._games = 0
        self._shares: dict[int, float] = {}

    def stage_began(self, progress: Progress) -> None:
        self._games = len(self._shares) * self._games_a_generation + progress.played

    def game_ended(self, record: Record) -> None:
        self._games += 1
        if self._games % 10 == 0:
            self._post(Progressed(self._games, dict(self._shares)))

    def generation_ended(self, number: int, share: float) -> None:
        self._shares[number] = share
        self._post(Progressed(number * self._games_a_generation, dict(self._shares)))


def run_duel(duel: Tournament, folder: Folder, watcher: LabWatcher) -> Finished:
    return Finished(tell_duel(report(duel.run(folder, watcher))))


def run_tuning(tuning: Tuning, path: Path, watcher: LabWatcher) -> Finished:
    with closing(open_executor(None, None)) as executor:
        verdict = tuning.run(path, executor, watcher, watcher.generation_ended)
    if verdict is None:
        return Finished(_("Stopped. Tune again, with the same settings, to go on."))
    winner = replace(verdict.winner, name=tuning.start.name)
    return Finished(tell_verdict(verdict, _("the start")), winner)


def plan_duel(config: Config, game: str, bots: list[BotSpec], seats: int, games: int) -> Tournament:
    deals = max(1, games // seats)
    given = {"game": game, "bots": [], "kind": "duel", "seats": seats, "deals": deals}
    plan = make_plan("lab", TournamentConfig.read(given), bots, config.rules(game))
    return Tournament(plan, bots, config.move_seconds)
