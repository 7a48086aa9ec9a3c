"""A child process to run bots in, since a hung thread cannot be stopped."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import redirect_stderr
from functools import cache
from typing import Any, TypeVar, cast

from pebble import ProcessPool

from cardhall.ai.hosting.scoresheet import Scoresheet

T = TypeVar("T")
_SPAWN = multiprocessing.get_context("spawn")  # forking a process that has threads is unsafe
_WATCH_SECONDS = 0.2
_sheet: Scoresheet | None = None


class Worker:
    """One process, replaced when it dies. A task that it never began raises BrokenExecutor."""

    def __init__(self) -> None:
        _start_resource_tracker()
        self.sheet = _SPAWN.RawValue(Scoresheet)
        self.sheet.clear()
        self._pool, self._used = self._new_pool(), False

    def submit(
        self, task: Callable[..., T], *arguments: object, timeout: float | None = None
    ) -> "Future[T]":
        # Asking a new pool whether it is active would start it, outside the mask below.
        if self._used and not self._pool.active:  # its process died between two tasks
            self.close()
            self._pool = self._new_pool()
        self._used = True
        # A process started here inherits the mask, so Ctrl-C cannot hit it while it starts up.
        mask = getattr(signal, "pthread_sigmask", lambda *_: ())
        before = mask(getattr(signal, "SIG_BLOCK", 0), [signal.SIGINT])
        try:
            return self._pool.schedule(task, arguments, timeout=cast(float, timeout))
        finally:
            mask(getattr(signal, "SIG_SETMASK", 0), before)

    def close(self) -> None:
        self._pool.stop()
        self._pool.join()

    def _new_pool(self) -> ProcessPool:
        return ProcessPool(
            1, initializer=_settle_in, initargs=[self.sheet], context=cast(Any, _SPAWN)
        )


def own_sheet() -> Scoresheet:
    """Inside a worker, the sheet that its parent can read."""
    assert _sheet is not None
    return _sheet


@cache
def _start_resource_tracker() -> None:
    """The first lock starts it, and it inherits stderr, which Textual swaps for a non-file."""
    with redirect_stderr(sys.__stderr__):
        _SPAWN.Lock()


def _settle_in(sheet: Scoresheet) -> None:
    global _sheet
    _sheet = sheet
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    threading.Thread(target=_watch, args=[sheet, threading.get_ident()], daemon=True).start()


def _watch(sheet: Scoresheet, main_thread: int) -> None:
    """Ends the worker with its parent, even after kill -9, and notes where a slow bot is."""
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        if sheet.seconds_left() < 2 * _WATCH_SECONDS:
            sheet.note_stack(main_thread)
        parent.join(_WATCH_SECONDS)
    os._exit(1)
