"""The shared memory through which a parent process watches a bot in its worker."""

import ctypes
import sys
from typing import NamedTuple

from cardhall.ai.workers.tracebacks import own_stack

NOBODY = -1
"""The seat number that means that Cardhall's own code is running, and no bot's."""
GRACE_SECONDS = 0.1
"""How far a deadline must have passed before a bot is stopped, since the shared clock is coarse."""
_WATCHED_GRACE_SECONDS = 5.0
_STACK_BYTES = 2**13


class Deadline(NamedTuple):
    """The time that one call to a bot may take."""

    seconds: float
    bank: float = 0.0
    """The bot's time for the whole game, if `seconds` is all that is left of it, or else 0."""
    is_watched: bool = False
    """Whether the worker itself can stop the bot, so that its parent need not end the worker."""


class SharedStatus(ctypes.Structure):
    """A worker's deadline, notes and stack, in shared memory so that they outlast the worker."""

    length: int
    _fields_ = [
        # `clock` has the seconds for which the parent has been running. Deadlines use this clock,
        # which stands still while the process is suspended by Ctrl-Z or the machine sleeps.
        ("clock", ctypes.c_double),
        ("began", ctypes.c_double),
        ("allowed", ctypes.c_double),
        ("bank", ctypes.c_double),
        ("grace", ctypes.c_double),
        ("thinking", ctypes.c_int),  # a seat, or NOBODY
        ("exit_code", ctypes.c_int),  # how the worker ended
        ("length", ctypes.c_int),
        ("text", ctypes.c_ubyte * 2**20),
        ("stack", ctypes.c_char * _STACK_BYTES),
    ]

    def start(self, seat: int, deadline: Deadline) -> None:
        """Starts a deadline for a seat's bot, or with NOBODY for Cardhall's code."""
        # This order of writes keeps the parent from blaming a seat for an earlier deadline.
        self.allowed = float("inf")
        self.began, self.thinking = self.clock, seat
        self.bank = deadline.bank
        self.grace = _WATCHED_GRACE_SECONDS if deadline.is_watched else GRACE_SECONDS
        self.allowed = deadline.seconds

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
        stack = own_stack(sys._current_frames()[thread])
        self.stack = stack.encode(errors="replace")[-(_STACK_BYTES - 1) :]
