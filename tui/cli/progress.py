"""Shows a run's progress on standard error."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TimeRemainingColumn
from rich.progress import Progress as ProgressBar

from cardhall.ai.workers.failure import last_line
from cardhall.engine import Record
from cardhall.engine.core.messages import Message
from cardhall.engine.records import RETIRED
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import game_id, traceback_of
from cardhall.tournaments.results.update import LeagueUpdate
from cardhall.tournaments.running.incident import Incident
from cardhall.tournaments.running.retirement import TIME_OUTS_IN_A_ROW
from cardhall.tournaments.running.watcher import CountingWatcher
from cardhall.tournaments.storage import shell
from cardhall.tui.cli.english import counted
from cardhall.tui.cli.process import on_stop_signal
from cardhall.tui.reports.findings import describe, tell_update
from cardhall.tui.text.names import printable

_FORFEITS_REPORTED = 4
"""The most forfeits of one bot and kind that are reported. More would bury the other output."""


class ProgressWatcher(CountingWatcher):
    """A watcher that shows a progress bar, reports forfeits, and stops the run on a signal."""

    def __init__(
        self, path: Path, config_file: Path | None, heading: str = "", total: int = 0
    ) -> None:
        """Prepares the bar. A run of several tournaments gives its own heading and total games."""
        super().__init__()
        self._heading, self._total = heading, total
        columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
        console = Console(stderr=True)
        self.bar = ProgressBar(
            *columns, console=console, refresh_per_second=4, redirect_stdout=False
        )
        self._path, self._config_file = path, config_file
        self._task = self.bar.add_task("", total=None)
        self._signal = 0
        self._forfeits: Counter[tuple[str, str]] = Counter()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Stops the run in the block on a signal, and then says how to resume it and exits."""
        # A signal sets a flag and raises nothing, so that every finished game reaches the log.
        with on_stop_signal(self._stop_for):
            try:
                yield
            finally:
                if self.bar.live.is_started:
                    self.bar.stop()
            if self._signal:
                self.say(
                    f"Stopped after {counted(self.games, 'game')}. "
                    f"To go on, run the same command with --out {shell.quote(str(self._path))}"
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

    def updating(self, update: LeagueUpdate) -> None:
        self.say(" ".join(tell_update(update)))

    def stage_began(self, progress: Progress) -> None:
        super().stage_began(progress)
        total = self._total or progress.total
        if not self.bar.live.is_started:
            heading = f"{self._heading or describe(progress.plan)} · {counted(total, 'game')}"
            self.say(f"{heading}, {self.games:,} already played" if self.games else heading)
            self.say(f"Writing to {self._path}")
            self.bar.reset(self._task, completed=self.games)
            self.bar.start()
        self.bar.update(self._task, completed=self.games, total=total)

    def tournament_ended(self, progress: Progress) -> None:
        super().tournament_ended(progress)
        # The last results can lower the total, as when the SPRT ends a duel.
        self.bar.update(self._task, completed=self.games, total=self._total or progress.total)

    def noticed(self, notice: Message) -> None:
        self.say(str(notice))

    def game_ended(self, record: Record) -> None:
        super().game_ended(record)
        self.bar.advance(self._task)

    def forfeited(self, incident: Incident) -> None:
        record, fault = incident.record, incident.fault
        assert fault
        name, why = record.players[fault.seat], last_line(traceback_of(record, fault.seat))
        self._forfeits[name, fault.kind] += 1
        if fault.kind == RETIRED:
            if self._forfeits[name, fault.kind] == 1:
                self.say(
                    f"{name} is retired after {TIME_OUTS_IN_A_ROW} time-outs in a row. "
                    "It forfeits its remaining games."
                )
        elif self._forfeits[name, fault.kind] <= _FORFEITS_REPORTED:
            self.say(f"{name} forfeits game {game_id(record)} ({fault.kind}). {why}")
            self.say(f"  To repeat it, without guards: {incident.command(self._config_file)}")
        elif self._forfeits[name, fault.kind] == _FORFEITS_REPORTED + 1:
            listing = shell.join(["cardhall", "results", str(incident.folder), "--faults"])
            self.say(f"{name} forfeits more games that way. To list them: {listing}")
