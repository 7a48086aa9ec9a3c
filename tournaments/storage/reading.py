"""Reading text and JSON however an editor saved them, within limits."""

import codecs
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

MAX_CONFIG_CHARACTERS = 500_000
MAX_RECORD_CHARACTERS = 5_000_000


def encoding_of(start: bytes) -> str:
    """Of a file that begins with these bytes. A byte-order mark stays in the text."""
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start.startswith((codecs.BOM_UTF16_BE, b"\0")) else "utf-8"


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Opens UTF-8 or UTF-16. Whatever goes wrong in the block is reported against the file."""
    with located(str(path)):
        try:
            with path.open("rb") as raw:
                start = raw.peek(3)[:3]
                encoding = encoding_of(start)
                mark = "\ufeff".encode(encoding)
                raw.read(len(mark) * start.startswith(mark))
                with io.TextIOWrapper(raw, encoding) as file:
                    yield file
        except OSError as error:
            raise BadInput("{why}.", why=error.strerror) from error
        except UnicodeDecodeError as error:
            near = error.object[max(0, error.start - 20) : error.end].decode(errors="replace")
            raise BadInput(
                "This is not UTF-8 text, near {splitlines!r}. Save the file as UTF-8.",
                splitlines=near.splitlines()[-1],
            ) from error
        except RecursionError as error:
            raise BadInput("This is nested too deeply.") from error


def read_config_text(path: Path) -> str:
    with open_text(path) as file:
        return _within(file.read(MAX_CONFIG_CHARACTERS + 1), MAX_CONFIG_CHARACTERS)


def read_json(file: TextIO) -> Any:
    return parse_json(file.read(MAX_RECORD_CHARACTERS + 1))


def lines_of(file: TextIO) -> Iterator[tuple[int, str]]:
    """Numbered from 1. One that is too long for a record is refused before it fills the memory."""
    lines = iter(partial(file.readline, MAX_RECORD_CHARACTERS + 1), "")
    for number, line in enumerate(lines, start=1):
        with located(Message("line {number}", number=number)):
            _within(line, MAX_RECORD_CHARACTERS)
        yield number, line


def parse_json(text: str) -> Any:
    _within(text, MAX_RECORD_CHARACTERS)
    try:
        return json.loads(text)
    except ValueError as error:
        raise BadInput("This is not valid JSON: {why}.", why=str(error)) from error


def _within(text: str, most: int) -> str:
    if len(text) > most:
        raise BadInput("This is longer than the limit of {most:,} characters.", most=most)
    return text
