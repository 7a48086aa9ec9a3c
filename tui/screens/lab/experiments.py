"""The lab's duels, sweeps and tunings.

Each runs in a thread, and posts messages on its progress.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from textual.message import Message

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from cardhall.tournaments.experiments.sweep import Sweep
from cardhall.tournaments.experiments.variation import written
from cardhall.tournaments.export.files import export_rows
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.report import report
from cardhall.tournaments.running.executors import open_executor
from cardhall.tournaments.running.runner import Tournament
from cardhall.tournaments.running.watcher import CountingWatcher
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import sweeps_dir, tunings_dir
from cardhall.tournaments.tuning.tuner import Tuning, TuningResult
from cardhall.tui.drawing.charts import Point
from cardhall.tui.reports.findings import NO_RESULT, tell_duel, tell_fall
from cardhall.tui.reports.sweep import points_of, tell_share, tell_sweep
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.parameter_form import label_of

_REPORT_SECONDS = 0.5


@dataclass
class Progressed(Message):
    """A message with the number of games played so far, and the points of the chart."""

    games: int
    points: Sequence[Point]


@dataclass
class Finished(Message):
    """A message with an experiment's result in words, and with the bot that a tuning found."""

    text: str
    winner: BotSpec | None = None
    table: Path | None = None
    """The CSV file that a sweep has written."""


class Experiment(CountingWatcher):
    """A series of games that the lab runs in a thread.

    Only `run` touches the disk. The screen may read the other attributes, and may set `stop`.
    """

    def __init__(self, total: int, caption: str, chart_title: str = "") -> None:
        super().__init__()
        self.total, self.caption, self.chart_title = total, caption, chart_title
        self.post: Callable[[Message], object] = lambda message: None
        self._due = 0.0

    def run(self) -> Finished:
        raise NotImplementedError

    def points(self) -> Sequence[Point]:
        """Returns the points of the chart so far. An experiment with no chart has none."""
        return []

    def game_ended(self, record: Record) -> None:
        super().game_ended(record)
        if time.monotonic() >= self._due:
            self._report()

    def tournament_ended(self, progress: Progress) -> None:
        super().tournament_ended(progress)
        self._report()

    def _report(self) -> None:
        self.post(Progressed(self.games, self.points()))
        self._due = time.monotonic() + _REPORT_SECONDS


class DuelExperiment(Experiment):
    def __init__(self, duel: Tournament) -> None:
        super().__init__(duel.plan.deals * duel.plan.seats, _("Duelling…"))
        self._duel = duel

    def run(self) -> Finished:
        folder = Folder.new(self._duel.plan.game)
        return Finished(tell_duel(report(self._duel.run(folder, self))))


class SweepExperiment(Experiment):
    def __init__(self, sweep: Sweep, *, decimal_comma: bool) -> None:
        [(key, values)], plan = sweep.axes.items(), sweep.gauntlet.plan
        label = label_of(key, sweep.bot.parameters(plan.game)[key])
        games = len(values) * plan.deals * plan.seats
        super().__init__(games, _("Sweeping…"), _("Wins by {parameter}", parameter=label))
        self._sweep, self._key, self._decimal_comma = sweep, key, decimal_comma
        self._progress: Progress | None = None

    def run(self) -> Finished:
        gauntlet = self._sweep.gauntlet
        path = new_folder(sweeps_dir(), gauntlet.plan.game)
        if not (result := self._sweep.result(gauntlet.run(Folder(path), self))):
            return Finished(_(NO_RESULT))
        table = path / "sweep.csv"
        export_rows(result.to_rows(), table, decimal_comma=self._decimal_comma)
        sentences = tell_sweep(result, lambda setting: written(setting[self._key]))
        return Finished(printable(" ".join(sentences)), table=table)

    def stage_began(self, progress: Progress) -> None:
        super().stage_began(progress)
        self._progress = progress

    def points(self) -> Sequence[Point]:
        result = self._progress and self._sweep.result(self._progress)
        return points_of(result) if result else []


class TuningExperiment(Experiment):
    def __init__(self, tuning: Tuning, earlier: "TuningExperiment | None") -> None:
        """Prepares a tuning. If `earlier` was the same tuning, this one continues in its folder."""
        super().__init__(tuning.games, _("Tuning…"), _("Rough wins by generation"))
        self.tuning = tuning
        self.folder: Path | None = earlier.folder if earlier and earlier.tuning == tuning else None
        self._shares: dict[int, float] = {}

    def run(self) -> Finished:
        self.folder = self.folder or new_folder(tunings_dir(), self.tuning.plan.duel.game)
        with closing(open_executor(None, None)) as executor:
            verdict = self.tuning.run(self.folder, executor, self, self._shares.__setitem__)
        if verdict is None:
            return Finished(_("Stopped. Tune again, with the same settings, to go on."))
        winner = replace(verdict.winner, name=self.tuning.start.name)
        seats = self.tuning.plan.duel.seats
        return Finished(_plain_verdict(verdict, self.tuning.opponent.name, seats), winner)

    def points(self) -> Sequence[Point]:
        numbers = range(1, self.tuning.plan.generations + 1)
        return [Point(str(number), self._shares.get(number)) for number in numbers]


def _plain_verdict(verdict: TuningResult, opponent: str, seats: int) -> str:
    if verdict.confirmed and verdict.has_fallen:
        headline = tell_fall(verdict, printable(opponent))
    elif verdict.confirmed:
        headline = _("The new values are stronger than the old. Save them to keep them.")
    else:
        headline = _("The new values are not clearly stronger. Reset brings back the old.")
    before, after = (verdict.against.win_share(version) for version in (0, 1))
    against = _(
        "Against {opponent}, in {games:,} games each: {before} wins before, and {after} now.",
        opponent=printable(opponent),
        games=len(verdict.against.shares[0]) * seats,
        before=tell_share(before),
        after=tell_share(after),
    )
    return f"{headline}\n{against}"
