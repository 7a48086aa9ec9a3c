"""Captures the last part of what each seat's bot prints.

A worker's standard output and error go into one pipe, which its parent reads. So nothing is lost
when the worker dies, and no amount of printing fills a disk. Marks in the stream say which seat's
text follows.
"""

import os
import re
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import IO

from cardhall.ai.workers.output_pipe import descriptor_of, read_waiting
from cardhall.ai.workers.shared_status import NOBODY

KEPT_BYTES = 4000
"""The number of bytes of output that are kept for each seat in a game."""
_MARK = re.compile(rb"\0seat (-1|\d)\0")
_BYTES_AT_ONCE = 2**16


class Printer:
    """The worker's side of the pipe, which redirects all output into it and marks each seat's."""

    def __init__(self, pipe: Connection) -> None:
        self._seat = NOBODY
        descriptor = descriptor_of(pipe)
        for stream in (1, 2):
            os.dup2(descriptor, stream)
        self._marks = os.dup(1)
        print_to_standard_output()

    def print_as(self, seat: int) -> None:
        if seat != self._seat:
            with suppress(Exception):  # a bot may have closed or replaced the stream
                sys.stdout.flush()
            os.write(self._marks, b"\0seat %d\0" % seat)
            self._seat = seat


class Printed:
    """The parent's side of the pipe, which collects what each seat prints during one task."""

    def __init__(self) -> None:
        self._seat = NOBODY
        self._ends: dict[int, bytes] = {}

    def read(self, pipe: Connection) -> bool:
        """Reads what is in the pipe without waiting, and tells whether any text was printed."""
        parts = _MARK.split(read_waiting(pipe))  # that empties the pipe, so it never splits a mark
        seats, texts = [self._seat, *map(int, parts[1::2])], parts[::2]
        for seat, text in zip(seats, texts, strict=True):
            if text:
                self._ends[seat] = (self._ends.get(seat, b"") + text)[-KEPT_BYTES - 1 :]
        self._seat = seats[-1]
        return any(texts)

    def by(self, seat: int) -> str:
        """Returns the last part of what the bot in `seat` has printed."""
        return end_of(self._ends.get(seat, b""))


class Tail:
    """The last part of what comes through the pipe of a bot that has a process of its own."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self._end = b""
        self._reader = threading.Thread(target=self._read, args=[pipe], daemon=True)
        self._reader.start()

    def text(self) -> str:
        return end_of(self._end)

    def wait(self, seconds: float) -> None:
        """Waits until every process has closed the pipe, but no longer than `seconds`."""
        self._reader.join(seconds)

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while data := os.read(pipe.fileno(), _BYTES_AT_ONCE):
                self._end = (self._end + data)[-KEPT_BYTES - 1 :]


def print_to_standard_output() -> None:
    """Makes Python write all its prints and errors to descriptor 1, and pass over breakpoints."""
    sys.stdout = sys.stderr = open(  # noqa: SIM115 (it lasts as long as the process)
        1, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False
    )
    sys.breakpointhook = _skip_breakpoint


def end_of(printed: bytes) -> str:
    """Decodes the last KEPT_BYTES of some output, with a mark in front if more came before."""
    text = printed[-KEPT_BYTES:].decode(errors="replace").replace("\r\n", "\n")
    return f"[...]{text}" if len(printed) > KEPT_BYTES else text


def _skip_breakpoint(*_: object, **__: object) -> None:
    print("breakpoint() is passed over here. It stops under `cardhall bots debug`.")
