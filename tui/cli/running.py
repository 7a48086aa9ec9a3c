"""Running a tournament in the terminal: progress on standard error, results on standard output."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TimeRemainingColumn
from rich.progress import Progress as ProgressBar

from cardhall.engine import Record
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import game_id
from cardhall.tournaments.results.report import Report, report
from cardhall.tournaments.running.runner import Tournament, Watcher
from cardhall.tui.cli import options
from cardhall.tui.cli.english import counted
from cardhall.tui.reports import standings
from cardhall.tui.reports.bracket import draw_bracket
from cardhall.tui.reports.findings import describe


class ProgressWatcher(Watcher):
    def __init__(self, path: Path) -> None:
        super().__init__()
        columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
        console = Console(stderr=True)
        self.bar = ProgressBar(
            *columns, console=console, refresh_per_second=4, redirect_stdout=False
        )
        self._path = path
        self._task = self.bar.add_task("", total=None)
        self._culprits: set[str] = set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Ends the program if the run in the block is stopped by Ctrl-C."""
        # A flag, not an exception, so that no finished game is dropped on its way to the log.
        usual = signal.signal(signal.SIGINT, lambda *_: self.stop.set())
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, usual)
            if self.bar.live.is_started:
                self.bar.stop()
        if self.stop.is_set():
            self.say(
                f"Stopped after {counted(int(self.bar.tasks[0].completed), 'game')}. "
                f"To go on, run the same command with --out {self._path}"
            )
            sys.exit(130)

    def say(self, text: str) -> None:
        self.bar.console.print(text, markup=False, highlight=False, emoji=False, soft_wrap=True)

    def show(self, heading: str, played: int, total: int) -> None:
        if not self.bar.live.is_started:
            self.say(f"{heading}, {played:,} already played" if played else heading)
            self.say(f"Writing to {self._path}")
            self.bar.reset(self._task, completed=played)
            self.bar.start()
        self.bar.update(self._task, completed=played, total=total)

    def stage_began(self, progress: Progress) -> None:
        heading = f"{describe(progress.plan)} · {counted(progress.total, 'game')}"
        self.show(heading, progress.played, progress.total)

    def game_ended(self, record: Record) -> None:
        self.bar.advance(self._task)
        fault = record.fault
        if fault and (name := record.players[fault.seat]) not in self._culprits:
            self._culprits.add(name)
            self.say(
                f"{name} forfeits game {game_id(record)} ({fault.kind}). "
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
    table |= {key: value for key, value in flags.items() if value is not None}
    table["rules"] = table.get("rules", {}) | options.read_pairs("--rules", rules)
    settings = TournamentConfig.read(table)
    tournament = Tournament.set_up(config, name, settings, options.read_sets(sets, settings.game))
    folder = Folder(out) if out else Folder.new(tournament.plan.game)

    watcher = ProgressWatcher(folder.path)
    with watcher.watching():
        progress = tournament.run(folder, watcher, workers=workers, cluster=cluster)
    if as_json:
        options.print_json(report(progress).to_json() | {"folder": str(folder.path)})
    else:
        _print(report(progress))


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
