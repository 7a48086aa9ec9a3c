"""Runs a tournament: hands out its games, and logs each as it comes back."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Self

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Record
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import Message
from cardhall.engine.games import find_game
from cardhall.tournaments.config.lineup import line_up
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import Labels
from cardhall.tournaments.running.executors import Executor, open_executor
from cardhall.tournaments.running.incident import Incident
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.playing import RecordData
from cardhall.tournaments.scheduling.plan import Entrant, Plan, make_plan

_POLL_SECONDS = 0.05


class Watcher:
    """Follows a run from the run's own thread. Another thread may set `stop`."""

    def __init__(self) -> None:
        self.stop = threading.Event()

    def stage_began(self, progress: Progress) -> None:
        """At the start, and whenever results have decided what is played next."""

    def noticed(self, notice: Message) -> None:
        """Something that holds the run up, such as a cluster with no workers."""

    def game_ended(self, record: Record) -> None:
        """After the game is logged and counted."""

    def forfeited(self, incident: Incident) -> None:
        """After `game_ended`."""


@dataclass(frozen=True)
class Tournament:
    plan: Plan
    bots: Sequence[BotSpec]
    move_seconds: float

    @classmethod
    def set_up(
        cls,
        config: Config,
        name: str,
        settings: TournamentConfig,
        tuning: Mapping[str, Mapping[str, object]] | None = None,
    ) -> Self:
        names = line_up(config.bots, settings.bots).names
        bots = config.resolve_bots(find_game(settings.game).name, names, tuning or {})
        plan = make_plan(name, settings, bots, config.rules(settings.game, settings.rules))
        return cls(plan, bots, settings.move_seconds or config.move_seconds)

    @classmethod
    def resume(cls, config: Config, plan: Plan) -> Self:
        """Goes on with a stored plan."""
        bots = [bot_of(entrant, plan.game, config) for entrant in plan.entrants]
        return cls(plan.with_bots(bots), bots, config.move_seconds)

    def run(
        self,
        folder: Folder,
        watcher: Watcher | None = None,
        *,
        workers: int | None = None,
        cluster: str | None = None,
    ) -> Progress:
        """Plays every game that the folder lacks, unless stopped."""
        watcher = watcher or Watcher()
        with closing(open_executor(workers, cluster, watcher.noticed)) as executor:
            return self.run_in(executor, folder, watcher)

    def run_in(self, executor: Executor, folder: Folder, watcher: Watcher) -> Progress:
        bots = [bot.packed(self.plan.game) for bot in self.bots]
        with folder.claim(self.plan) as (results, log):
            progress = Progress(self.plan, results)
            while progress.played < progress.total and not watcher.stop.is_set():
                watcher.stage_began(progress)
                jobs = (
                    GameJob.of(
                        self.plan, each, [bots[at] for at in each.entrants], self.move_seconds
                    )
                    for each in progress.fixtures()
                )
                for data in _play_all(executor, jobs, watcher.stop.is_set):
                    log(data)
                    record = Record.from_json(data)
                    results.add(record)
                    watcher.game_ended(record)
                    if fault := record.fault:
                        bot = bots[Labels.read(record).entrants[fault.seat]]
                        watcher.forfeited(Incident(folder.path, record, bot, self.move_seconds))
                progress = progress.again()
        return progress


def bot_of(entrant: Entrant, game: str, config: Config) -> BotSpec:
    """A plug-in's code comes from the config, never the plan."""
    with located(entrant.name):
        built_in = entrant.strategy in BUILT_IN
        bot = BotSpec.of(entrant.name, entrant.strategy) if built_in else config.bot(entrant.name)
        return bot.tuned(game, entrant.parameters)


def _play_all(
    executor: Executor, jobs: Iterator[GameJob], stopped: Callable[[], bool]
) -> Iterator[RecordData]:
    running: set[Future[RecordData]] = set()
    while not stopped():
        # Twice the capacity keeps every worker fed, and no more keeps memory flat.
        room = max(0, 2 * executor.capacity - len(running))
        running |= {executor.submit(job) for job in islice(jobs, room)}
        if not running:
            return
        done, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
        if stopped():
            running |= done
        else:
            yield from (future.result() for future in done)
    # The signal that stops a run may have hit its bots too, so a forfeit is played again.
    finished = (each.result() for each in running if each.done() and not each.exception())
    yield from (game for game in finished if "fault" not in game)
