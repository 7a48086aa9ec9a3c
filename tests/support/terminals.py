"""Terminals as a test sees them: what they show, and the keys and clicks that they send."""

import asyncio
import os
import re
import subprocess
import termios
from contextlib import suppress

import pyte


async def eventually(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await asyncio.sleep(0.005)
    return found


class _Screen(pyte.Screen):
    """A screen that counts its bells, and whose title is really the window's."""

    bells = 0

    def bell(self, *_):
        self.bells += 1

    def set_title(self, title):
        # pyte reads one digit of a code, so it takes 22, the pointer's shape, for 2, the title.
        if not title.startswith(";"):
            super().set_title(title)


class Terminal:
    """A subclass adds to `received`, and has a method `type`."""

    def clear(self, size=(80, 24)):
        self.received, self._drawn, self._screen = bytearray(), 0, _Screen(*size)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def screen(self):
        self._stream.feed(bytes(self.received[self._drawn :]))
        self._drawn = len(self.received)
        return self._screen

    @property
    def text(self):
        return "\n".join(self.screen.display)

    async def sees(self, text):
        try:
            await eventually(lambda: self.received and text in self.text)
        except TimeoutError:
            raise AssertionError(f"{text!r} is not in:\n{self.text}") from None

    async def mouse(self, *reports):
        """Each is a button's code, a cell, and `M` for down or moved or `m` for up."""
        await self.type(
            "".join(f"\x1b[<{code};{x + 1};{y + 1}{end}" for code, (x, y), end in reports)
        )

    async def click(self, cell):
        await self.mouse((0, cell, "M"), (0, cell, "m"))


class Program(Terminal):
    """A real process on a terminal of its own."""

    def __init__(self, *command, size=(80, 24)):
        self.clear(size)
        self._outer, inner = os.openpty()
        termios.tcsetwinsize(inner, size[::-1])
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], inner)
        colours = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.process = subprocess.Popen(
            list(map(str, command)), env=os.environ | colours, start_new_session=True, **streams
        )
        os.close(inner)
        self._is_all_read = False
        asyncio.get_running_loop().add_reader(self._outer, self._read)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        asyncio.get_running_loop().remove_reader(self._outer)
        os.close(self._outer)

    async def type(self, text):
        os.write(self._outer, text.encode())

    async def exit_status(self):
        """Waits until the process has ended and all its output is read, which can be later."""
        await eventually(lambda: self._is_all_read and self.process.poll() is not None)
        return self.process.returncode

    def _read(self):
        with suppress(OSError):
            # pyte would take the end of a request for the kitty keyboard for text.
            self.received += re.sub(rb"\x1b\[[<>]\d*u", b"", os.read(self._outer, 65536))
            return
        self._is_all_read = True
        asyncio.get_running_loop().remove_reader(self._outer)
