"""Keeps a command well behaved when its standard streams fail, or when a signal ends it."""

import codecs
import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, TextIO

import click

from cardhall.tui.text.signs import plain_sign


def prepare_streams() -> None:
    """Keeps a closed stream, a lost terminal or an unencodable character from ending a command."""
    # A closed stream's descriptor would be reused for the next file or pipe, which a worker would
    # then overwrite when it redirects its streams.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    if sys.platform != "win32":
        sys.stdout, sys.stderr = map(_surviving_hang_up, (sys.stdout, sys.stderr))
    codecs.register_error("cardhall", _replace_unencodable)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardhall")


@contextmanager
def unwinding_on_sigterm() -> Iterator[None]:
    """Turns SIGTERM into SystemExit during the block, so that clean-up code runs.

    By default Python would end at once, and leave a progress bar's cursor hidden.
    """
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


@contextmanager
def on_stop_signal(handle: Callable[[int], object]) -> Iterator[None]:
    """Calls `handle` with the signal's number on Ctrl-C, SIGTERM or SIGHUP during the block."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    # Under nohup, SIGHUP is ignored, and must stay so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    usual = {number: signal.signal(number, lambda sent, _: handle(sent)) for number in numbers}
    try:
        yield
    finally:
        for signal_number, handler in usual.items():
            signal.signal(signal_number, handler)


def fail(error: OSError) -> NoReturn:
    """Reports an OSError that no command expects, such as a full disk, and exits with status 2."""
    place = f"{error.filename}: " if error.filename else ""
    with suppress(OSError):
        click.echo(f"Error: {place}{error.strerror or error}.", err=True)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # close it, or Python would flush it again at exit and complain
            with suppress(OSError):
                stream.close()
    sys.exit(2)


class _Terminal(io.FileIO):
    """A terminal that discards output once its window or its connection has closed.

    Such a write can come before the SIGHUP that stops a run, and a disowned job gets no SIGHUP.
    """

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            return len(data)


def _surviving_hang_up(stream: TextIO) -> TextIO:
    """Returns a stream that writes through `_Terminal` if `stream` is a terminal."""
    if not (stream and stream.isatty()):
        return stream
    terminal = io.BufferedWriter(_Terminal(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(terminal, stream.encoding, line_buffering=True)


def _replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    """Replaces a character that the output cannot encode with an ASCII sign or a TOML escape."""
    assert isinstance(error, UnicodeEncodeError)
    char = plain_sign(error.object[error.start])
    escape = f"\\u{ord(char):04x}" if ord(char) < 0x10000 else f"\\U{ord(char):08x}"
    return char if char.isascii() else escape, error.start + 1
