"""Searches a bot's parameters with CMA-ES, and tests the winner on fresh deals.

Each generation is a tournament in a folder of its own. The search depends only on the seed and on
their results. So a run resumes by starting over, and finding its games already played.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from cmaes import CMA

from cardhall.ai.workers.spec import BotSpec
from cardhall.tournaments.experiments.comparison import Comparison
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.report import report
from cardhall.tournaments.running.executors import Executor
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.running.watcher import Watcher
from cardhall.tournaments.scheduling.schedule import deal_seed
from cardhall.tournaments.storage.folders import locked
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tournaments.tuning.plan import AGAINST_FOLDER, DUEL_FOLDER, FILE, TuningPlan
from cardhall.tournaments.tuning.search_space import Axis


@dataclass(frozen=True)
class TuningResult:
    """The bot that a tuning found, and how it did in the final tests."""

    winner: BotSpec
    games: int
    gain: float
    """The winner's win share minus an even share, when it plays among copies of the starting bot.
    """
    interval: tuple[float, float]
    faults: int
    against: Comparison
    """The results of the starting bot (first) and of the winner (second) against the opponent."""

    @property
    def confirmed(self) -> bool:
        """Tells whether the whole 95% interval of the gain is above zero."""
        return self.interval[0] > 0

    @property
    def has_fallen(self) -> bool:
        """Tells whether the winner won less often against the opponent than the start did."""
        return self.against.difference(1, 0).value < 0


@dataclass(frozen=True)
class Tuning:
    """A planned tuning with its bots and its search space, ready to run."""

    plan: TuningPlan
    start: BotSpec
    opponent: BotSpec
    axes: Sequence[Axis]

    @property
    def games_a_generation(self) -> int:
        return population_size(self.axes) * self.plan.duel.deals * self.plan.duel.seats

    @property
    def games(self) -> int:
        plan = self.plan
        return plan.generations * self.games_a_generation + plan.test_deals * plan.duel.seats

    def run(
        self,
        path: Path,
        executor: Executor,
        watcher: Watcher,
        generation_ended: Callable[[int, float], object] = lambda number, share: None,
    ) -> TuningResult | None:
        """Runs the search and the final tests, and returns the result, or None if it was stopped.

        `generation_ended` receives each generation's number and its mean win share.
        """
        # This check comes before the lock, so that a refused folder gets no lock file.
        self.plan.following(path)
        with locked(path):
            plan = self.plan.following(path)
            write_atomically(path / FILE, plan.to_text())
            search = CMA(
                mean=np.zeros(len(self.axes)),
                sigma=1.0,
                bounds=np.array([axis.bounds for axis in self.axes]),
                seed=self.plan.duel.seed % 2**32,
                population_size=population_size(self.axes),
            )
            for number in range(1, self.plan.generations + 1):
                points = [search.ask() for _ in range(search.population_size)]
                bots = [
                    self._at(point, f"candidate {n}") for n, point in enumerate(points, start=1)
                ]
                stage = self._stage(number, [*bots, self.opponent], kind="gauntlet")
                progress = stage.run_in(executor, Folder(path / f"generation-{number}"), watcher)
                if watcher.stop.is_set():
                    return None
                tally = progress.results.tally(progress.stages)
                ranked = tally.ranked(range(len(points)))
                search.tell(
                    [(points[candidate], float(place)) for place, candidate in enumerate(ranked)]
                )
                generation_ended(
                    number, fmean(tally.totals[candidate].win_share for candidate in ranked)
                )

            # The winner is the mean of the search, since the best candidate is mostly the luckiest.
            winner = self._at(search.mean, "winner")
            return self._test(winner, plan.duel_deals, path, executor, watcher)

    def _test(
        self, winner: BotSpec, duel_deals: int, path: Path, executor: Executor, watcher: Watcher
    ) -> TuningResult | None:
        """Duels the winner against the starting bot, and then both against the opponent."""
        stage = self._stage(0, [winner, self.start], deals=duel_deals)
        duel = stage.run_in(executor, Folder(path / DUEL_FOLDER), watcher)
        deals = self.plan.test_deals // 4
        # No real bot has a comma in its name, so these names cannot clash with the opponent's.
        pair = replace(self.start, name="start, before"), replace(winner, name="winner, after")
        gauntlet = self._stage(0, [*pair, self.opponent], kind="gauntlet", deals=deals)
        against = gauntlet.run_in(executor, Folder(path / AGAINST_FOLDER), watcher)
        return None if watcher.stop.is_set() else _test_result(winner, duel, against)

    def _at(self, point: Any, name: str) -> BotSpec:
        """Returns the starting bot with the parameter values of a point in the search space."""
        tried = {axis.name: axis.value(x) for axis, x in zip(self.axes, point, strict=True)}
        return replace(self.start.tuned(self.plan.duel.game, tried), name=name)

    def _stage(self, number: int, bots: list[BotSpec], **changes: Any) -> Tournament:
        """Makes the tournament of a generation, or with 0 of the final test, on fresh deals."""
        duel = self.plan.duel
        changes["seed"] = deal_seed(duel.seed, -1 - number)
        return Tournament(replace(duel.with_bots(bots), **changes), bots)


def population_size(found: Sequence[Axis]) -> int:
    """Returns the usual population size for CMA-ES, but at least 8, since wins are noisy."""
    return max(8, 4 + int(3 * math.log(len(found))))


def _test_result(winner: BotSpec, duel: Progress, against: Progress) -> TuningResult:
    result, par, compared = report(duel), 1 / duel.plan.seats, Comparison.of(against)
    assert result.challenger
    assert compared
    low, high = result.challenger.win_share_interval
    faults = sum(standing.faults for standing in result.standings)
    gain = result.challenger.win_share - par
    return TuningResult(winner, result.games, gain, (low - par, high - par), faults, compared)
