"""Reading files however an editor saved them, and writing them so that nothing is lost."""

import codecs
import json
import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from cardhall.engine import BadInput, Record
from cardhall.engine.errors import located

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SLIPS = {
    "“”‘’„": "Use straight quotes, not curly ones.",
    "\u00a0": "The line has a non-breaking space; use a plain one.",
}


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Opens UTF-8 or UTF-16. Whatever goes wrong in the block is reported against the file."""
    with located(str(path)):
        try:
            with path.open("rb") as raw:
                encoding = "utf-16" if raw.read(2) in _UTF16_MARKS else "utf-8-sig"
            with path.open(encoding=encoding) as file:
                yield file
        except OSError as error:
            raise BadInput(f"{error.strerror}.") from error
        except UnicodeError as error:
            raise BadInput("This is not UTF-8 text. Save the file as UTF-8.") from error
        except RecursionError as error:
            raise BadInput("This is nested too deeply.") from error


def read_toml(path: Path) -> dict[str, Any]:
    with open_text(path) as file:
        text = file.read()
        try:
            return tomllib.loads(text)
        except ValueError as error:
            raise BadInput(f"This is not valid TOML: {error}.{_advice(text, error)}") from error


def _advice(text: str, error: ValueError) -> str:
    for number, line in enumerate(text.split("\n"), start=1):
        if f"at line {number}," in str(error):
            tips = [tip for signs, tip in _SLIPS.items() if set(signs) & set(line)]
            return " ".join(["", f"The line is {line.strip()[:80]!r}.", *tips])
    return ""


def parse_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        raise BadInput(f"This is not valid JSON: {error}.") from error


def read_records(path: Path) -> Iterator[tuple[str, Record]]:
    """Each record of a JSON or JSON Lines file, with its place in the file for messages."""
    with open_text(path) as file:
        lines = ((number, line) for number, line in enumerate(file, start=1) if line.strip())
        number, first = next(lines, (0, ""))
        if not first:
            raise BadInput("The file holds no record.")
        try:
            json.loads(first)
        except ValueError:  # one record, spread over many lines
            whole = "\n" * (number - 1) + first + file.read()
            yield str(path), Record.from_json(parse_json(whole))
            return
        for each, line in chain([(number, first)], lines):
            with located(f"line {each}"):
                record = Record.from_json(parse_json(line))
            yield f"{path}: line {each}", record


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Reports a full disk or a read-only folder in plain words."""
    try:
        yield
    except OSError as error:
        raise BadInput(
            f"Cannot write to {path}: {error.strerror}. What is already there is kept."
        ) from error


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whenever the program is killed, the file holds either all of the old or all of the new."""
    draft = path.with_name(f"{path.name}.tmp")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
