"""The shared memory through which a parent process watches a bot in its worker."""

import ctypes
import sys
import traceback
from itertools import takewhile
from pathlib import Path

NOBODY = -1
"""The seat number that means that Cardhall's own code is running, and no bot's."""
_STACK_BYTES = 2**13


def is_worker_code(file: str) -> bool:
    """Tells whether a file is part of the code that calls a bot, which tracebacks leave out."""
    here = Path(__file__).parent
    return Path(file).parent in (here, here.with_name("programs"))


class SharedStatus(ctypes.Structure):
    """A worker's deadline, notes and stack, in shared memory so that they outlast the worker."""

    length: int
    _fields_ = [
        # `clock` has the seconds for which the parent has been running. Deadlines use this clock,
        # which stands still while the process is suspended by Ctrl-Z or the machine sleeps.
        ("clock", ctypes.c_double),
        ("began", ctypes.c_double),
        ("allowed", ctypes.c_double),
        ("thinking", ctypes.c_int),  # a seat, or NOBODY
        ("exit_code", ctypes.c_int),  # how the worker ended
        ("length", ctypes.c_int),
        ("text", ctypes.c_ubyte * 2**20),
        ("stack", ctypes.c_char * _STACK_BYTES),
    ]

    def start(self, seat: int, seconds: float) -> None:
        """Starts a deadline of `seconds` for a seat's bot, or with NOBODY for Cardhall's code."""
        # This order of writes keeps the parent from blaming a seat for an earlier deadline.
        self.allowed = float("inf")
        self.began, self.thinking = self.clock, seat
        self.allowed = seconds

    def seconds_left(self) -> float:
        return float(self.allowed - (self.clock - self.began))

    def note(self, line: str) -> None:
        """Appends a line to the notes, unless they are full."""
        data = line.encode() + b"\n"
        if (end := self.length + len(data)) <= len(self.text):
            self.text[self.length : end] = data
            self.length = end

    def notes(self) -> list[str]:
        return bytes(self.text[: self.length]).decode().splitlines()

    def note_stack(self, thread: int) -> None:
        """Saves the frames of the bot's own code that a thread is now running."""
        frames = traceback.extract_stack(sys._current_frames()[thread])
        own = takewhile(lambda frame: not is_worker_code(frame.filename), reversed(frames))
        lines = traceback.format_list(list(own)[::-1])
        self.stack = "".join(lines).encode(errors="replace")[-(_STACK_BYTES - 1) :]
