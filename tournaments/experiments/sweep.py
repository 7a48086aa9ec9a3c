"""Measures one bot at several values of its parameters, against one opponent.

A sweep is played and stored as a gauntlet: a tournament in which each variant duels that opponent.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import read_values
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.options import Rules
from cardhall.engine.games import find_game
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.experiments.comparison import Comparison, Estimate
from cardhall.tournaments.experiments.variation import (
    Axes,
    Setting,
    name_of,
    read_axes,
    settings_of,
    without_folders,
)
from cardhall.tournaments.export.formats import Rows
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.seeds import printed_seed
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.scheduling.plan import FEWEST_DEALS, make_plan

_USUAL_MINUTES = 2


@dataclass(frozen=True)
class SweepRow:
    """The results of a sweep for one combination of parameter values."""

    values: Setting
    win_share: Estimate
    difference: Estimate
    """This row's win share minus that of the baseline row."""
    behind_best: bool
    """Whether this row is significantly worse than the row with the most wins."""
    mean_score: float | None
    faults: int


@dataclass(frozen=True)
class Sweep:
    """A planned sweep: the bot, the parameters that vary, and the tournament that measures them."""

    bot: BotSpec
    axes: Axes
    gauntlet: Tournament

    @classmethod
    def set_up(
        cls,
        settings: TournamentConfig,
        rules: Rules,
        bots: Sequence[BotSpec],
        vary: Sequence[str],
    ) -> Self:
        """Plans a sweep of the parameters in `vary`. `bots` has the bot and its opponent."""
        (bot, opponent), game = bots, find_game(settings.game).name
        axes = cls.axes_of(bot, game, vary)
        named = zip(settings_of(axes), settings_of(without_folders(axes)), strict=True)
        variants = [
            replace(bot.tuned(game, setting), name=name_of(short)) for setting, short in named
        ]
        if len(variants) < 2:
            raise BadInput("A sweep needs at least two values to compare.")
        duel = make_plan("sweep", replace(settings, kind="duel"), bots, rules)
        usual = _USUAL_MINUTES * TACTICS[game].games_a_minute // (len(variants) * duel.seats)
        plan = replace(duel, kind="gauntlet", deals=settings.deals or max(FEWEST_DEALS, usual))
        plan = plan.with_bots([*variants, opponent])
        plan.check()
        return cls(bot, axes, Tournament(plan, [*variants, opponent]))

    @staticmethod
    def axes_of(bot: BotSpec, game: str, vary: Sequence[str]) -> Axes:
        parameters = bot.parameters(game)
        with located(bot.name):
            return read_axes(vary, lambda key, text: read_values(parameters, {key: text}).popitem())

    @property
    def baseline(self) -> int:
        """Returns the index of the row that has the bot's own values, or 0 if none has."""
        own = self.bot.values(self.gauntlet.plan.game).items()
        for index, setting in enumerate(settings_of(self.axes)):
            if setting.items() <= own:
                return index
        return 0

    def result(self, progress: Progress) -> "SweepResult | None":
        """Returns the results so far, or None until all rows have finished a common deal."""
        if not (compared := Comparison.of(progress)):
            return None
        totals, settings = progress.results.tally(progress.stages).totals, settings_of(self.axes)
        best = max(range(len(settings)), key=lambda row: sum(compared.shares[row]))
        baseline = self.baseline
        rows = [
            SweepRow(
                values,
                compared.win_share(number),
                compared.difference(number, baseline),
                compared.difference(number, best).interval[1] < 0,
                totals[number].mean_score,
                totals[number].faults,
            )
            for number, values in enumerate(settings)
        ]
        faults = sum(total.faults for total in totals.values())
        return SweepResult(self, rows, rows[best], compared.deals, faults)


@dataclass(frozen=True)
class SweepResult:
    sweep: Sweep
    rows: list[SweepRow]
    best: SweepRow
    deals: int
    faults: int
    """The number of forfeited games, including those that the opponent forfeited."""

    @property
    def baseline(self) -> SweepRow:
        return self.rows[self.sweep.baseline]

    @property
    def par(self) -> float:
        return 1 / self.sweep.gauntlet.plan.seats

    def to_json(self) -> dict[str, Any]:
        plan = self.sweep.gauntlet.plan
        return {
            **{key: getattr(plan, key) for key in ("game", "rules", "seats")},
            "seed": printed_seed(plan),
            "bot": self.sweep.bot.name,
            "against": plan.names[-1],
            "deals": self.deals,
            "games": self.deals * plan.seats * len(self.rows),
            "faults": self.faults,
            "par": self.par,
            "baseline": self.baseline.values,
            "best": self.best.values,
            "rows": [
                {
                    "values": row.values,
                    "games": self.deals * plan.seats,
                    **row.win_share.to_json("win_share"),
                    **row.difference.to_json("difference"),
                    "behind_best": row.behind_best,
                    "mean_score": row.mean_score,
                    "faults": row.faults,
                }
                for row in self.rows
            ],
        }

    def to_rows(self) -> Rows:
        figures = [*Estimate.columns("win_share"), *Estimate.columns("difference")]
        yield [*self.sweep.axes, "deals", *figures, "mean_score", "faults"]
        for row in self.rows:
            score = "" if row.mean_score is None else round(row.mean_score, 2) + 0.0
            cells = [*row.win_share.cells(), *row.difference.cells()]
            yield [*row.values.values(), self.deals, *cells, score, row.faults]
