"""Running a tournament in the terminal: progress on standard error, results on standard output."""

import signal
import sys
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from cardhall.engine import BadInput, Record
from cardhall.tournaments.config import Config
from cardhall.tournaments.course import Course
from cardhall.tournaments.folder import Folder
from cardhall.tournaments.report import Report, report
from cardhall.tournaments.runner import Tournament, Watcher
from cardhall.tournaments.settings import Settings
from cardhall.tui import standings
from cardhall.tui.bracket import draw_bracket
from cardhall.tui.commands import options
from cardhall.tui.words import counted


class ProgressWatcher(Watcher):
    def __init__(self, console: Console, folder: Folder) -> None:
        super().__init__()
        columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
        self.bar = Progress(*columns, console=console, refresh_per_second=4, redirect_stdout=False)
        self._folder = folder
        self._task = self.bar.add_task("", total=None)
        self._culprits: set[str] = set()

    def say(self, text: str) -> None:
        self.bar.console.print(text, markup=False, highlight=False, emoji=False, soft_wrap=True)

    def stage_began(self, course: Course) -> None:
        if not self.bar.live.is_started:
            done = f", {course.played:,} already played" if course.played else ""
            self.say(f"{standings.describe(course.plan)} · {counted(course.total, 'game')}{done}")
            self.say(f"Writing to {self._folder.path}")
            self.bar.reset(self._task, completed=course.played)
            self.bar.start()
        self.bar.update(self._task, total=course.total)

    def game_ended(self, record: Record) -> None:
        self.bar.advance(self._task)
        fault = record.extra.get("fault")
        if fault and (name := record.players[fault["seat"]]) not in self._culprits:
            self._culprits.add(name)
            self.say(
                f"{name} forfeits game {record.extra['id']} ({fault['kind']}). "
                "games.jsonl keeps the traceback of each forfeit."
            )


def run(
    config: Config,
    name: str,
    table: dict[str, Any],
    *,
    rules: tuple[str, ...],
    sets: tuple[str, ...],
    workers: int | None,
    cluster: str | None,
    out: Path | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Runs the tournament that `table` describes, with the flags laid over it."""
    if workers and cluster:
        raise BadInput("--workers is for this machine; a cluster uses all the workers that it has.")
    table |= {key: value for key, value in flags.items() if value is not None}
    table["rules"] = table.get("rules", {}) | options.read_pairs("--rules", rules)
    settings = Settings.read(table)
    tournament = Tournament.set_up(config, name, settings, options.read_sets(sets, settings.game))
    folder = Folder(out) if out else Folder.new(tournament.plan.game)

    watcher = ProgressWatcher(Console(stderr=True), folder)
    # A flag, not an exception, so that no finished game is dropped on its way to the log.
    usual = signal.signal(signal.SIGINT, lambda *_: watcher.stop.set())
    try:
        course = tournament.run(folder, watcher, workers=workers, cluster=cluster)
    finally:
        signal.signal(signal.SIGINT, usual)
        if watcher.bar.live.is_started:
            watcher.bar.stop()
    if watcher.stop.is_set():
        watcher.say(
            f"Stopped after {counted(course.played, 'game')}. "
            f"To go on, run the same command with --out {folder.path}"
        )
        sys.exit(130)
    if as_json:
        options.print_json(report(course).to_json() | {"folder": str(folder.path)})
    else:
        _print(report(course))


def _print(result: Report) -> None:
    console = Console(highlight=False)
    parts = [
        *([draw_bracket(result)] if result.bracket else []),
        standings.standings(result, console.width),
        standings.cross_table(result),
        standings.timings(result),
    ]
    for part in parts:
        console.print()
        console.print(part, crop=False)
