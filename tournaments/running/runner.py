"""Runs a tournament: hands out its games, and logs each as it comes back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.games import find_game
from cardhall.tournaments.config.finding import find_bots
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import Labels
from cardhall.tournaments.results.update import LeagueUpdate
from cardhall.tournaments.running.executors import Executor, open_executor
from cardhall.tournaments.running.incident import Incident
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.playing import RecordData
from cardhall.tournaments.running.watcher import Watcher
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan, make_plan

_POLL_SECONDS = 0.05
_LIMIT_WAS_UNKNOWN = N_(
    "This folder did not record its move_seconds. From now on the limit is {seconds:g} s."
)


@dataclass(frozen=True)
class Tournament:
    """A plan together with the bots that play it, ready to run."""

    plan: Plan
    bots: Sequence[BotSpec]
    updates: bool = False
    """Whether the run may continue a folder whose stored plan has other entrants."""

    @classmethod
    def set_up(
        cls,
        config: Config,
        name: str,
        settings: TournamentConfig,
        tuning: Mapping[str, Mapping[str, object]] | None = None,
    ) -> Self:
        """Plans a new tournament. `tuning` has parameter values to set, by the name of the bot."""
        names = find_bots(config.bots, settings.bots).names
        bots = config.resolve_bots(find_game(settings.game).name, names, tuning or {})
        settings = replace(settings, move_seconds=settings.move_seconds or config.move_seconds)
        plan = make_plan(name, settings, bots, config.rules(settings.game, settings.rules))
        return cls(plan, bots)

    @classmethod
    def resume(cls, config: Config, plan: Plan) -> Self:
        """Prepares to continue a stored plan, with the same bots and parameters."""
        bots = [bot_of(entrant, plan.game, config) for entrant in plan.entrants]
        return cls(_migrated(plan, config).with_bots(bots), bots)

    @classmethod
    def update_of(cls, config: Config, plan: Plan, names: Sequence[str]) -> Self:
        """Prepares an update: a stored plan's settings, with the named bots as they are now."""
        plan = _migrated(plan, config)
        kept = ["game", "kind", "seats", "deals", "seed", "rules", "tie_deals", "move_seconds"]
        if plan.kind == "knockout" and len(names) == len(plan.entrants):
            kept += ["groups", "advance"]
        given = {key: getattr(plan, key) for key in kept}
        settings = TournamentConfig(bots=list(names), tables=plan.tables or "all", **given)
        return replace(cls.set_up(config, plan.name, settings), updates=True)

    def without(self, skipped: Sequence[str]) -> Self:
        """Returns the tournament with a note of the bots that could not be loaded."""
        return replace(self, plan=replace(self.plan, skipped=list(skipped)))

    def run(
        self,
        folder: Folder,
        watcher: Watcher | None = None,
        *,
        workers: int | None = None,
        cluster: str | None = None,
    ) -> Progress:
        """Plays every game that the folder does not have yet, unless the watcher stops the run."""
        watcher = watcher or Watcher()
        with closing(open_executor(workers, cluster, watcher.noticed)) as executor:
            return self.run_in(executor, folder, watcher)

    def run_in(self, executor: Executor, folder: Folder, watcher: Watcher) -> Progress:
        """Works like `run`, but on an executor that is already open."""
        bots = [bot.packed(self.plan.game) for bot in self.bots]
        with folder.claim(self.plan, update=self.updates) as (progress, stored):
            plan = progress.plan
            assert plan.move_seconds
            if stored and stored.move_seconds is None and progress.played < progress.total:
                watcher.noticed(Message(_LIMIT_WAS_UNKNOWN, seconds=plan.move_seconds))
            if self.updates and stored:
                watcher.updating(LeagueUpdate.of(stored, progress))
            while progress.played < progress.total and not watcher.stop.is_set():
                watcher.stage_began(progress)
                jobs = (
                    GameJob.of(
                        plan, fixture, [bots[at] for at in fixture.entrants], plan.move_seconds
                    )
                    for fixture in progress.fixtures()
                )
                for data in _play_all(executor, jobs, watcher.stop.is_set, folder.flush_if_due):
                    folder.append(data)
                    record = Record.from_json(data)
                    progress.results.add(record)
                    watcher.game_ended(record)
                    if fault := record.fault:
                        bot = bots[plan.numbers.index(Labels.read(record).entrants[fault.seat])]
                        watcher.forfeited(Incident(folder.path, record, bot))
                progress = progress.again()
        watcher.tournament_ended(progress)
        return progress


def bot_of(entrant: Entrant, game: str, config: Config) -> BotSpec:
    """Returns the bot for a stored entrant.

    A plug-in's code comes from the config, never the plan.
    """
    with located(entrant.name):
        built_in = entrant.strategy in BUILT_IN
        bot = BotSpec.of(entrant.name, entrant.strategy) if built_in else config.bot(entrant.name)
        return bot.tuned(game, entrant.parameters)


def _migrated(plan: Plan, config: Config) -> Plan:
    """Returns a stored plan in today's format, with the config's time limit if it has none."""
    named = config.tournaments.get(plan.name)
    return plan.migrated((named and named.move_seconds) or config.move_seconds)


def _play_all(
    executor: Executor,
    jobs: Iterator[GameJob],
    stopped: Callable[[], bool],
    while_playing: Callable[[], None],
) -> Iterator[RecordData]:
    """Yields the games as they end. It calls `while_playing` often, however long a game takes."""
    running: set[Future[RecordData]] = set()
    while not stopped():
        # Twice the capacity keeps every worker busy, and the limit keeps memory from growing.
        room = max(0, 2 * executor.capacity - len(running))
        running |= {executor.submit(job) for job in islice(jobs, room)}
        if not running:
            return
        while_playing()
        done, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
        if stopped():
            running |= done
        else:
            yield from (future.result() for future in done)
    # The signal that stopped the run may have hit its bots too. So a forfeit is dropped here, and
    # its game is played again on resuming.
    finished = (future.result() for future in running if future.done() and not future.exception())
    yield from (game for game in finished if "fault" not in game)
