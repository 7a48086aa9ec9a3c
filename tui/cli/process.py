"""Makes a command behave, whatever has become of its standard streams and whatever ends it."""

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
    # A closed one would lend its number to the next file or pipe, which a worker then replaces.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    codecs.register_error("cardhall", _replace_unencodable)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardhall")


@contextmanager
def unwinding_on_sigterm() -> Iterator[None]:
    """By default Python would end at once, and leave a progress bar's cursor hidden."""
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


@contextmanager
def on_stop_signal(handle: Callable[[int], object]) -> Iterator[None]:
    """Calls `handle` with the number of Ctrl-C's signal, of SIGTERM, or of SIGHUP."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        numbers.append(signal.SIGHUP)

    def receive(number: int, _: object) -> None:
        _drop_lost_output()
        handle(number)

    usual = {each: signal.signal(each, receive) for each in numbers}
    try:
        yield
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)


def _drop_lost_output() -> None:
    """Once the terminal has gone, each write to it would fail."""
    for stream in (1, 2):
        try:
            os.write(stream, b"")
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def fail(error: OSError) -> NoReturn:
    """For what no command foresees, such as a full disk under its output."""
    place = f"{error.filename}: " if error.filename else ""
    with suppress(OSError):
        click.echo(f"Error: {place}{error.strerror or error}.", err=True)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again as it ends, and complain
            with suppress(OSError):
                stream.close()
    sys.exit(2)


def _replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    """For what the output's encoding lacks: a plain sign, or else an escape that TOML reads."""
    assert isinstance(error, UnicodeEncodeError)
    char = plain_sign(error.object[error.start])
    escape = f"\\u{ord(char):04x}" if ord(char) < 0x10000 else f"\\U{ord(char):08x}"
    return char if char.isascii() else escape, error.start + 1
