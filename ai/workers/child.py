"""The code that runs inside a worker process: it performs tasks, and times the bots."""

import math
import signal
import threading
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar

from cardhall.ai.programs.channel import ProgramFailed
from cardhall.ai.workers.failure import BotFailed, StoppedForTime
from cardhall.ai.workers.printing import Printer
from cardhall.ai.workers.shared_status import GRACE_SECONDS, NOBODY, Deadline, SharedStatus
from cardhall.ai.workers.tracebacks import kind_of, own_traceback
from cardhall.engine import BadInput

LOAD_SECONDS = 120.0
"""The time limit for anything but a bot's thinking, such as starting up or importing libraries."""
IMPORT_SECONDS = 30.0
"""The time limit for running a plug-in's own file."""
PAUSE_SECONDS = 0.5
"""A gap between two clocks that is longer than this means that the process was suspended."""
_WATCH_SECONDS = 0.2
T = TypeVar("T")
_status: SharedStatus
_printer: Printer
_temporary_folder: Path


def serve(pipe: Connection, output: Connection, status: SharedStatus, temporary: Path) -> None:
    """Runs a worker's main loop, which performs each task that comes through `pipe`.

    The answer is (True, the result) or (False, the error).
    """
    global _status, _printer, _temporary_folder
    _status, _printer, _temporary_folder = status, Printer(output), temporary
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_watch, args=[threading.get_ident()], daemon=True).start()
    while True:
        task, arguments = pipe.recv()
        try:
            pipe.send((True, _perform(task, arguments)))
        except (BotFailed, BadInput) as error:
            pipe.send((False, error))
        except Exception:
            pipe.send((False, RuntimeError(traceback.format_exc())))


def _perform(task: Callable[..., T], arguments: tuple[object, ...]) -> T:
    try:
        return task(*arguments)
    finally:
        print_as(NOBODY)


def print_as(seat: int) -> None:
    """Attributes all that is printed from now on to the bot in `seat`."""
    _printer.print_as(seat)


def note(line: str) -> None:
    """Writes a line to shared memory, where the parent can read it even if this process dies."""
    _status.note(line)


def temporary_folder() -> Path:
    """Returns a folder for this worker alone, which is removed however the worker ends."""
    _temporary_folder.mkdir(mode=0o700, exist_ok=True)
    return _temporary_folder


def is_overdue() -> bool:
    """Tells whether the deadline of the current `timed` call has passed."""
    return _status.seconds_left() < -GRACE_SECONDS


def timed(seat: int, deadline: Deadline, work: Callable[[], T]) -> tuple[T, float]:
    """Runs a bot's code under a time limit, and returns its result and the seconds that it took.

    Raises BotFailed if the code raises anything, or takes too long.
    """
    _status.start(seat, deadline)
    began = time.perf_counter()
    try:
        result = work()
    except ProgramFailed as failure:
        raise BotFailed(seat, failure.kind, str(failure), _charged(began)) from None
    except StoppedForTime as stopped:
        raise BotFailed.too_slow(_status, _charged(began), str(stopped)) from None
    except BaseException as error:  # whatever a bot raises is its own fault
        raise BotFailed(seat, kind_of(error), own_traceback(error), _charged(began)) from None
    else:
        if (seconds := _charged(began)) > deadline.seconds:
            raise BotFailed.too_slow(_status, seconds)
        return result, seconds
    finally:
        allow(LOAD_SECONDS)


def untimed(work: Callable[..., T], *arguments: object) -> T:
    """Runs long work of Cardhall's own, such as self-play, without the usual deadline."""
    allow(math.inf)
    return work(*arguments)


def allow(seconds: float) -> None:
    """Sets the deadline for Cardhall's own code, from now until a bot is next called."""
    _status.start(NOBODY, Deadline(seconds))


def _charged(began: float) -> float:
    """Returns the seconds that a bot has used since `began`, without any time spent suspended.

    The parent's clock leaves that time out but is coarse, so it is used only after a suspension.
    """
    precise, coarse = time.perf_counter() - began, float(_status.clock - _status.began)
    return precise if precise - coarse < PAUSE_SECONDS else coarse


def _watch(main_thread: int) -> None:
    """Keeps saving the stack of a bot that is nearly out of time, for its forfeit's traceback."""
    while True:
        if _status.thinking != NOBODY and _status.seconds_left() < 2 * _WATCH_SECONDS:
            _status.note_stack(main_thread)
        time.sleep(_WATCH_SECONDS)
