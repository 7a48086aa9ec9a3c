"""What a worker and its parent share while a bot thinks."""

import ctypes
import sys
import traceback
from itertools import takewhile
from pathlib import Path

NOBODY = -1
_STACK_BYTES = 2**13


def is_worker_code(file: str) -> bool:
    """Whether a frame is one of those around a bot's code, which its author need not read."""
    here = Path(__file__).parent
    return Path(file).parent in (here, here.with_name("programs"))


class SharedStatus(ctypes.Structure):
    """It lies in shared memory, so that it outlasts a worker that dies or hangs."""

    length: int
    _fields_ = [
        # Seconds for which the parent has been running. Deadlines are on this clock, which
        # stands still during Ctrl-Z or a machine's sleep.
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
        """Gives `seat`, or with NOBODY the worker's own code, so long from now."""
        # In this order, so that the parent never blames a seat for an earlier deadline.
        self.allowed = float("inf")
        self.began, self.thinking = self.clock, seat
        self.allowed = seconds

    def seconds_left(self) -> float:
        return float(self.allowed - (self.clock - self.began))

    def note(self, line: str) -> None:
        data = line.encode() + b"\n"
        if (end := self.length + len(data)) <= len(self.text):
            self.text[self.length : end] = data
            self.length = end

    def notes(self) -> list[str]:
        return bytes(self.text[: self.length]).decode().splitlines()

    def note_stack(self, thread: int) -> None:
        frames = traceback.extract_stack(sys._current_frames()[thread])
        own = takewhile(lambda frame: not is_worker_code(frame.filename), reversed(frames))
        lines = traceback.format_list(list(own)[::-1])
        self.stack = "".join(lines).encode(errors="replace")[-(_STACK_BYTES - 1) :]
