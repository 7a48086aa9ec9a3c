"""A run's progress, on standard error."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TimeRemainingColumn
from rich.progress import Progress as ProgressBar

from cardhall.engine import Record
from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import game_id
from cardhall.tournaments.running.runner import Watcher
from cardhall.tournaments.tuning.tuner import Tuning
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.process import on_stop_signal
from cardhall.tui.reports.findings import describe, describe_tuning
from cardhall.tui.text.names import printable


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
        self._signal = 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Ends the program if the run in the block is stopped by a signal."""
        # A flag, not an exception, so that no finished game is dropped on its way to the log.
        with on_stop_signal(self._stop_for):
            try:
                yield
            finally:
                if self.bar.live.is_started:
                    self.bar.stop()
            if self._signal:
                self.say(
                    f"Stopped after {counted(int(self.bar.tasks[0].completed), 'game')}. "
                    f"To go on, run the same command with --out {shlex.quote(str(self._path))}"
                )
                sys.exit(128 + self._signal)

    def _stop_for(self, signal: int) -> None:
        if not self._signal:
            self._signal = signal
            self.stop.set()

    def say(self, text: str) -> None:
        self.bar.console.print(
            printable(text), markup=False, highlight=False, emoji=False, soft_wrap=True
        )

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

    def noticed(self, notice: Message) -> None:
        self.say(str(notice))

    def game_ended(self, record: Record) -> None:
        self.bar.advance(self._task)
        fault = record.fault
        if fault and (name := record.players[fault.seat]) not in self._culprits:
            self._culprits.add(name)
            self.say(
                f"{name} forfeits game {game_id(record)} ({fault.kind}). "
                "games.jsonl keeps the traceback of each forfeit."
            )


class TuningWatcher(ProgressWatcher):
    def __init__(self, tuning: Tuning, path: Path) -> None:
        super().__init__(path)
        self._tuning = tuning
        self._before = 0

    def stage_began(self, progress: Progress) -> None:
        self.show(describe_tuning(self._tuning), self._before + progress.played, self._tuning.games)

    def generation_ended(self, number: int, share: float) -> None:
        outline, opponent = self._tuning.outline, self._tuning.opponent.name
        self._before = number * self._tuning.games_a_generation
        self.say(
            f"Generation {number} of {outline.generations} wins {share:.1%} against {opponent}"
        )
