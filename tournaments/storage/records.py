"""Reads and writes records as text, with the same size limits in both directions."""

import json
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.tournaments.storage.reading import (
    MAX_RECORD_CHARACTERS,
    line_number,
    lines_of,
    open_json,
    parse_json,
)

MAX_ACTIONS = 200_000


def to_record(data: object) -> Record:
    record = Record.from_json(data)
    if len(record.actions) > MAX_ACTIONS:
        raise BadInput("A record has at most {most:,} actions.", most=MAX_ACTIONS)
    return record


def to_line(record: Mapping[str, Any]) -> bytes:
    """Encodes a record as one line of JSON. Raises BadInput if it is too long to be read again."""
    line = json.dumps(record, separators=(",", ":")) + "\n"
    if len(line) > MAX_RECORD_CHARACTERS or len(record["actions"]) > MAX_ACTIONS:
        raise BadInput("A game is too long to be stored.")
    return line.encode()


def records_in_file(path: Path) -> Iterator[tuple[str, Record]]:
    """Yields each record of a JSON or JSON Lines file, with its place for error messages."""
    with open_json(path) as file:
        lines = lines_of(file)
        number, first = next(lines, (0, ""))
        if not first:
            raise BadInput("The file holds no record.")
        try:
            json.loads(first)
        except ValueError:  # the file is one record, spread over many lines
            whole = "\n" * (number - 1) + first + file.read(MAX_RECORD_CHARACTERS)
            yield str(path), to_record(parse_json(whole))
            return
        for position, line in chain([(number, first)], lines):
            with located(line_number(position)):
                record = to_record(parse_json(line))
            yield f"{path}: line {position}", record
