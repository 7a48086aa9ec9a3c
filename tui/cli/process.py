"""Keeps a command well behaved when its standard streams fail, or when a signal ends it."""

import codecs
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

import click

from cardhall.tui.text.signs import plain_sign


def prepare_streams() -> None:
    """Reopens any closed standard stream, and lets the output take characters it cannot encode."""
    # A closed stream's descriptor would be reused for the next file or pipe, which a worker would
    # then overwrite when it redirects its streams.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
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

    def receive(number: int, _: object) -> None:
        _drop_lost_output()
        handle(number)

    usual = {number: signal.signal(number, receive) for number in numbers}
    try:
        yield
    finally:
        for signal_number, handler in usual.items():
            signal.signal(signal_number, handler)


def _drop_lost_output() -> None:
    """Redirects output to the null device if the terminal has gone, since writes would fail."""
    for stream in (1, 2):
        try:
            os.write(stream, b"")
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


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


def _replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    """Replaces a character that the output cannot encode with an ASCII sign or a TOML escape."""
    assert isinstance(error, UnicodeEncodeError)
    char = plain_sign(error.object[error.start])
    escape = f"\\u{ord(char):04x}" if ord(char) < 0x10000 else f"\\U{ord(char):08x}"
    return char if char.isascii() else escape, error.start + 1
