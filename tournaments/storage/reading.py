"""Reads JSON files in any encoding that an editor may save, with a limit on their size."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import Message

MAX_RECORD_CHARACTERS = 5_000_000


@contextmanager
def reading() -> Iterator[None]:
    """Turns an error from reading a file in the block into a BadInput in plain words."""
    try:
        yield
    except OSError as error:
        raise BadInput("{why}.", why=error.strerror) from error
    except UnicodeError as error:
        raise BadInput("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from error
    except RecursionError as error:
        raise BadInput("This is nested too deeply.") from error


@contextmanager
def open_json(path: Path) -> Iterator[TextIO]:
    """Opens a JSON or JSON Lines file. Any BadInput in the block gets the path as a prefix."""
    with (
        located(path),
        reading(),
        path.open("rb") as raw,
        io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4])) as file,
    ):
        yield file


def read_json(file: TextIO) -> Any:
    return parse_json(file.read(MAX_RECORD_CHARACTERS + 1))


def lines_of(file: TextIO) -> Iterator[tuple[int, str]]:
    """Yields the lines that are not blank with their numbers, and refuses one that is too long."""
    lines = enumerate(iter(partial(file.readline, MAX_RECORD_CHARACTERS + 1), ""), start=1)
    for number, line in lines:
        if len(line) > MAX_RECORD_CHARACTERS:
            with located(line_number(number)):
                raise too_long(MAX_RECORD_CHARACTERS)
        if line.strip():
            yield number, line


def line_number(number: int) -> Message:
    return Message("line {number}", number=number)


def parse_json(text: str) -> Any:
    if len(text) > MAX_RECORD_CHARACTERS:
        raise too_long(MAX_RECORD_CHARACTERS)
    try:
        return json.loads(text)
    except ValueError as error:
        raise BadInput("This is not valid JSON: {why}.", why=str(error)) from error


def too_long(most: int) -> BadInput:
    return BadInput("This is longer than the limit of {most:,} characters.", most=most)
