"""Gives a bot in this process the time limit and the captured output that a worker would."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from tempfile import TemporaryFile

from cardhall.ai.workers.printing import KEPT_BYTES, end_of

_LONGEST_ALARM_SECONDS = 10**8
"""The longest timer that is ever set, since some systems refuse a longer one."""


class TimeIsUp(BaseException):
    """The interruption of a bot that is out of time. `except Exception` does not catch it."""


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Raises TimeIsUp in the block after `seconds`, unless a debugger is active then."""
    if seconds is None or sys.platform == "win32":
        yield
        return

    def ring(*_: object) -> None:
        if not sys.gettrace():
            raise TimeIsUp(f"It thought for more than {seconds:g} s.")

    usual = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, min(seconds, _LONGEST_ALARM_SECONDS))
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)


@contextmanager
def unattended() -> Iterator[Callable[[], str]]:
    """Runs a block with empty input, with breakpoints disabled, and with its output captured.

    It yields a function that returns what has been printed since its last call.
    """
    with ExitStack() as stack:
        file = stack.enter_context(TemporaryFile(buffering=0))
        sys.stdout.flush()
        for stream in (1, 2):  # a program, or a library in C, writes to these
            stack.callback(os.close, usual := os.dup(stream))
            stack.callback(os.dup2, usual, stream)
            os.dup2(file.fileno(), stream)
        text = io.TextIOWrapper(file, "utf-8", "backslashreplace", write_through=True)
        stack.enter_context(redirect_stdout(text))
        stack.enter_context(redirect_stderr(text))
        for name, stand_in in {"stdin": io.StringIO(), "breakpointhook": lambda: None}.items():
            stack.callback(setattr, sys, name, getattr(sys, name))
            setattr(sys, name, stand_in)

        def take() -> str:
            file.seek(max(0, file.tell() - KEPT_BYTES - 1))
            printed = file.read()
            file.truncate(file.seek(0))
            return end_of(printed)

        yield take
