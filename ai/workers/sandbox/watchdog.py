"""Kills a bot's processes when they pass their deadline or take too much of the machine."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cardhall.ai.programs.channel import ProgramFailed
from cardhall.ai.workers import child
from cardhall.ai.workers.failure import REMEDY, StoppedForTime
from cardhall.ai.workers.sandbox.process_group import ProcessGroup

MAX_MEMORY_BYTES = 2_000_000_000
MAX_THREADS = 512
"""The limit on the threads of a bot, in all its processes together."""
_WATCH_SECONDS = 0.05
_MEASURE_SECONDS = 0.25
_STACK_SECONDS = 0.2


class Watchdog:
    """A thread that watches one bot. The deadline is that of the worker's current `timed` call."""

    def __init__(self, group: ProcessGroup) -> None:
        self._group = group
        self.breach: StoppedForTime | ProgramFailed | None = None
        """The reason why the bot was killed, if it was."""
        self._is_running = self._has_run = False
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    @contextmanager
    def letting_run(self) -> Iterator[None]:
        """Lets the bot's processes run inside the block, and pauses them after it."""
        self._is_running = self._has_run = True
        self._group.resume()
        try:
            yield
        finally:
            self._group.pause()
            self._is_running = False

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _watch(self) -> None:
        next_measurement = time.monotonic() + _MEASURE_SECONDS
        while not (self.breach or self._stopped.wait(_WATCH_SECONDS)):
            if self._is_running and child.is_overdue():
                self.breach = StoppedForTime("")
                self._group.interrupt()
                self._stopped.wait(_STACK_SECONDS)
            elif self._has_run and time.monotonic() > next_measurement:
                self._has_run = self._is_running
                next_measurement = time.monotonic() + _MEASURE_SECONDS
                self.breach = _excess(*self._group.usage())
        if self.breach:
            self._group.kill()


def _excess(threads: int, memory_bytes: int) -> ProgramFailed | None:
    """Returns the failure of a bot that uses too much of the machine, or None if it does not."""
    if threads > MAX_THREADS:
        return ProgramFailed("memory", f"It ran more than {MAX_THREADS} threads. {REMEDY}")
    if memory_bytes > MAX_MEMORY_BYTES:
        megabytes = MAX_MEMORY_BYTES // 1_000_000
        return ProgramFailed("memory", f"It used more than {megabytes:,} MB of memory. {REMEDY}")
    return None
