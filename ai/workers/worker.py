"""Supervises the process that bots run in, at a table and in a tournament alike.

A thread would not do: a hung one cannot be stopped, and a busy one slows the screen.
"""

import atexit
import multiprocessing
import secrets
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import redirect_stderr, suppress
from functools import cache
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from cardhall.ai.workers.child import LOAD_SECONDS, PAUSE_SECONDS
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.output_pipe import new_pipe
from cardhall.ai.workers.parcels import Sender
from cardhall.ai.workers.printing import Printed
from cardhall.ai.workers.reaper import remove_folder, run_reaper
from cardhall.ai.workers.shared_status import NOBODY, Deadline, SharedStatus
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_

T = TypeVar("T")
_SPAWN = multiprocessing.get_context("spawn")  # forking a process that has threads is unsafe
_POLL_SECONDS = 0.05
_PRINTING_POLL_SECONDS = 0.001
"""The shorter interval for polling while a bot prints, so that a full pipe does not slow it."""
_REPEAT_SIGNAL_SECONDS = 0.5
_ATTEMPTS = 3
_starting = threading.Lock()
"""The lock that is held while a process starts. It is also acquired at exit, so that no worker is
left half started, which would print a traceback."""
atexit.register(_starting.acquire)


class WorkersKeepDying(BadInput):
    """The error for a task whose process was lost in every attempt, with no bot to blame."""


class _Child(NamedTuple):
    process: BaseProcess
    pipe: Connection
    output: Connection
    sender: Sender
    temporary_folder: Path


class Worker:
    """A child process that runs one task at a time. It starts on demand, and again if it dies."""

    def __init__(self) -> None:
        _start_resource_tracker()
        self._lock = threading.Lock()
        self._closed = False
        self._child: _Child | None = None
        self.printed = Printed()
        """The output of the bots during the last task."""
        self._status: SharedStatus | None = None

    def run(self, task: Callable[..., T], *arguments: object) -> T:
        """Calls `task` in the process, and retries if the process is lost with no bot to blame.

        Raises BotFailed if a bot fails in the task, and CancelledError if the worker is closed
        meanwhile.
        """
        for _ in range(_ATTEMPTS):
            with suppress(_Lost):
                return cast(T, self._attempt(task, arguments))
        raise WorkersKeepDying(N_("Worker processes keep ending, through no bot's fault."))

    def notes(self) -> list[str]:
        """Returns the lines that the last task wrote with `note`, even if its process has died."""
        return self._status.notes() if self._status else []

    def close(self) -> None:
        """Ends the process and all that it has started. Any thread may call this."""
        with self._lock:
            self._closed = True
        self._end_process()

    def _attempt(self, task: Callable[..., object], arguments: tuple[object, ...]) -> object:
        child, status = self._ready()
        process, pipe, output, sender, _folder = child
        self.printed = Printed()
        status.length, status.stack = 0, b""
        status.start(NOBODY, Deadline(LOAD_SECONDS))
        try:
            sender.send((task, arguments))
            self._wait(child, status)
            returned, result = pipe.recv()
        except (OSError, EOFError):
            process.join(1)  # gives the reaper time to store the exit code
            self._end_process()
            if self._closed or status.thinking == NOBODY:
                raise _Lost from None
            trace = f"Its process ended with status {status.exit_code}."
            raise BotFailed(status.thinking, "exit", trace, status.clock - status.began) from None
        finally:
            self.printed.read(output)
        if not returned:
            raise result
        return result

    def _wait(self, child: _Child, status: SharedStatus) -> None:
        """Waits for a task's answer, advancing the shared clock and enforcing the deadline."""
        process, pipe, output, *_rest = child
        last, printing = time.monotonic(), False
        while not wait(
            [pipe, process.sentinel], _PRINTING_POLL_SECONDS if printing else _POLL_SECONDS
        ):
            printing = self.printed.read(output)
            now = time.monotonic()
            if now - last < PAUSE_SECONDS:
                status.clock += now - last
            last = now
            # A short grace period lets a bot that is only slow report its time-out by itself.
            if status.seconds_left() < -status.grace:
                failure = BotFailed.too_slow(status, status.clock - status.began)
                self._end_process()
                raise _Lost if failure.seat == NOBODY else failure
        if not pipe.poll():
            raise EOFError

    def _ready(self) -> tuple[_Child, SharedStatus]:
        """Returns the running process and its shared status, and starts the process if needed."""
        with self._lock:
            if self._closed:
                raise CancelledError
            try:
                self._status = self._status or _SPAWN.RawValue(SharedStatus)
                self._child = self._child or _spawn(self._status)
            except OSError as error:
                raise BadInput(
                    "No process can be started for the bots: {why}.", why=str(error)
                ) from error
            return self._child, self._status

    def _end_process(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        # A reaper can miss a signal that comes while it forks or begins to wait.
        while child and child.process.is_alive():
            child.process.terminate()
            child.process.join(_REPEAT_SIGNAL_SECONDS)
        if child:  # on Windows, a reaper that is ended cannot clean up
            remove_folder(child.temporary_folder)


class _Lost(Exception):
    """The signal that a worker's process ended or hung while no bot was thinking."""


def _spawn(status: SharedStatus) -> _Child:
    ours, theirs = _SPAWN.Pipe()
    output, their_output = new_pipe()
    folder = Path(tempfile.gettempdir(), f"cardhall-{secrets.token_hex(8)}")
    arguments = [theirs, their_output, status, folder]
    process = _SPAWN.Process(target=run_reaper, args=arguments, daemon=True)
    # The process inherits this mask, so that Ctrl-C never reaches a bot.
    mask = getattr(signal, "pthread_sigmask", lambda *_: ())
    before = mask(getattr(signal, "SIG_BLOCK", 0), [signal.SIGINT])
    try:
        with theirs, their_output, _starting:
            process.start()
    finally:
        mask(getattr(signal, "SIG_SETMASK", 0), before)
    return _Child(process, ours, output, Sender(ours), folder)


@cache
def _start_resource_tracker() -> None:
    """Starts multiprocessing's resource tracker with the real stderr, by creating a lock.

    The tracker inherits stderr, which Textual replaces with an object that is not a file.
    """
    with _starting, redirect_stderr(sys.__stderr__):
        _SPAWN.Lock()
