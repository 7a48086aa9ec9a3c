"""Runs a tournament: hands out its games, and logs each as it comes back."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Self

from cardhall.ai.bots import BUILT_IN
from cardhall.ai.workers.spec import BotSpec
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
from cardhall.tournaments.running.dispatch import Dispatcher
from cardhall.tournaments.running.executors import Executor, open_executor
from cardhall.tournaments.running.incident import Incident
from cardhall.tournaments.running.watcher import Watcher
from cardhall.tournaments.scheduling.entrant import Entrant
from cardhall.tournaments.scheduling.plan import Plan, make_plan

_SECRET_SEED_BITS = 128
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
        folder: Folder | None = None,
    ) -> Self:
        """Plans a tournament, which is to run in a new folder or in `folder`.

        `tuning` has parameter values to set, by the name of the bot.
        """
        names = find_bots(config.bots, settings.bots).names
        bots = config.resolve_bots(find_game(settings.game).name, names, tuning or {})
        settings = replace(settings, move_seconds=settings.move_seconds or config.move_seconds)
        plan = make_plan(name, settings, bots, config.rules(settings.game, settings.rules))
        return cls(_with_seed(plan, bots, folder) if settings.seed is None else plan, bots)

    @classmethod
    def resume(cls, config: Config, plan: Plan) -> Self:
        """Prepares to continue a stored plan, with the same bots and parameters."""
        bots = [bot_of(entrant, plan.game, config) for entrant in plan.entrants]
        return cls(_migrated(plan, config).with_bots(bots), bots)

    @classmethod
    def update_of(cls, config: Config, plan: Plan, names: Sequence[str]) -> Self:
        """Prepares an update: a stored plan's settings, with the named bots as they are now."""
        plan = _migrated(plan, config)
        kept = ["game", "kind", "seats", "deals", "seed", "rules", "tie_deals"]
        kept += ["move_seconds", "game_seconds"]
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
            if stored and stored.move_seconds is None and progress.played < progress.total:
                watcher.noticed(Message(_LIMIT_WAS_UNKNOWN, seconds=plan.move_seconds))
            if self.updates and stored:
                watcher.updating(LeagueUpdate.of(stored, progress))
            while progress.played < progress.total and not watcher.stop.is_set():
                watcher.stage_began(progress)
                dispatcher = Dispatcher(executor, progress, bots)
                for data, record in dispatcher.games(watcher.stop.is_set, folder.flush_if_due):
                    folder.append(data)
                    progress.results.add(record)
                    watcher.game_ended(record)
                    for fault in record.faults:
                        bot = bots[plan.numbers.index(Labels.read(record).entrants[fault.seat])]
                        watcher.forfeited(Incident.of_forfeit(folder.path, record, fault, bot))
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


def _with_seed(plan: Plan, bots: Sequence[BotSpec], folder: Folder | None) -> Plan:
    """Chooses the seed of a plan that was given none.

    A contest with a plug-in or a program gets a secret one, so that no entrant can practise on its
    deals. If the folder has such a contest already, its seed is kept.
    """
    is_contest = plan.is_league and any(bot.entry for bot in bots)
    stored = folder.plan() if folder and folder.plan_file.exists() else None
    if stored and (is_contest or stored.secret_seed):
        return replace(plan, seed=stored.seed, secret_seed=stored.secret_seed)
    if is_contest:
        return replace(plan, seed=secrets.randbits(_SECRET_SEED_BITS), secret_seed=True)
    return plan
