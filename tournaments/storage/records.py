"""Reading records from a JSON or JSON Lines file."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import Message
from cardhall.tournaments.storage.reading import (
    MAX_RECORD_CHARACTERS,
    lines_of,
    open_text,
    parse_json,
)

MAX_ACTIONS = 200_000


def to_record(data: object) -> Record:
    record = Record.from_json(data)
    if len(record.actions) > MAX_ACTIONS:
        raise BadInput("A record has at most {most:,} actions.", most=MAX_ACTIONS)
    return record


def read_records(path: Path) -> Iterator[tuple[str, Record]]:
    """Each record of a JSON or JSON Lines file, with its place in the file for messages."""
    with open_text(path) as file:
        lines = ((number, line) for number, line in lines_of(file) if line.strip())
        number, first = next(lines, (0, ""))
        if not first:
            raise BadInput("The file holds no record.")
        try:
            json.loads(first)
        except ValueError:  # one record, spread over many lines
            whole = "\n" * (number - 1) + first + file.read(MAX_RECORD_CHARACTERS)
            yield str(path), to_record(parse_json(whole))
            return
        for each, line in chain([(number, first)], lines):
            with located(Message("line {number}", number=each)):
                record = to_record(parse_json(line))
            yield f"{path}: line {each}", record
