"""What a worker process tells its parent while a bot thinks."""

import ctypes
import sys
import time
import traceback

NOBODY = -1


class Scoresheet(ctypes.Structure):
    """The game so far, in shared memory, so that it outlasts a worker that dies or hangs."""

    _fields_ = [
        ("thinking", ctypes.c_int),
        ("deadline", ctypes.c_double),
        ("length", ctypes.c_int),
        ("text", ctypes.c_ubyte * 2**20),
        ("stack", ctypes.c_char * 2**13),
    ]

    def clear(self) -> None:
        self.thinking, self.length, self.stack = NOBODY, 0, b""

    def note(self, action: str) -> None:
        line = action.encode() + b"\n"
        end = self.length + len(line)
        self.text[self.length : end] = line
        self.length = end

    def actions(self) -> list[str]:
        return bytes(self.text[: self.length]).decode().splitlines()

    def seconds_left(self) -> float:
        """How long the seat that is thinking may still take."""
        return float("inf") if self.thinking == NOBODY else self.deadline - time.monotonic()

    def note_stack(self, thread: int) -> None:
        lines = traceback.format_stack(sys._current_frames()[thread])
        self.stack = "".join(lines).encode()[-(2**13 - 1) :]
