"""Reads and writes games.jsonl, a tournament's log with one game on each line.

Every command reads the log through `read_log`, so that they all agree on its games.
"""

import json
import os
import reprlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from cardhall.engine import BadInput, Record
from cardhall.engine.core.errors import located
from cardhall.engine.records import outcome_after
from cardhall.tournaments.results.record_keys import Clocks, Labels, game_id
from cardhall.tournaments.scheduling.pairings import table_of
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.scheduling.schedule import Fixture
from cardhall.tournaments.storage.reading import (
    line_number,
    lines_of,
    open_json,
    parse_json,
    reading,
)
from cardhall.tournaments.storage.records import to_line, to_record
from cardhall.tournaments.storage.writing import replacing, writing

_LARGEST_FIGURE = 1e12


def read_log(path: Path, plan: Plan) -> Iterator[tuple[str, Record]]:
    """Yields each game of a log once, with its file and line for error messages.

    Raises BadInput for a game that is not from this tournament. A last line that was cut off is
    skipped, and its game is played again on resuming. A second copy of a game is skipped too,
    whatever its timings.
    """
    if not path.is_file():
        return
    seen: dict[str, tuple[int, int]] = {}
    with open_json(path) as file:
        for number, line in lines_of(file):
            if _is_cut_off(line):
                return
            with located(line_number(number)):
                record = to_record(parse_json(line))
                _check_belongs(record, plan)
                _check_result(record)
                digest = hash((*record.actions, record.outcome, record.faults))
                first, known = seen.setdefault(game_id(record), (number, digest))
                if digest != known:
                    raise BadInput(
                        "Line {first} has the game {id} too, with other actions or another "
                        "result. Delete one of the two lines.",
                        first=first,
                        id=game_id(record),
                    )
            if first == number:
                yield f"{path}: line {number}", record


def mend_log(path: Path) -> None:
    """Repairs a log so that it can be appended to: it must be UTF-8, and end in a whole line.

    Call this only after `read_log` has accepted the log.
    """
    if not path.is_file():
        return
    with located(path), reading(), path.open("rb") as raw:
        is_utf_8 = json.detect_encoding(raw.read(4)).startswith("utf-8")
        if size := raw.seek(0, os.SEEK_END):
            raw.seek(-1, os.SEEK_END)
        if not size or (is_utf_8 and raw.read() == b"\n"):
            return
    with replacing(path) as mended, open_json(path) as file:
        lines = (line for _, line in lines_of(file) if not _is_cut_off(line))
        mended.writelines(f"{line.rstrip()}\n".encode() for line in lines)


def append_to_log(path: Path, record: Mapping[str, Any]) -> None:
    """Appends a game, which then survives a kill, but a power cut only after `flush_log`."""
    with writing(path), path.open("ab") as file:
        file.write(to_line(record))


def flush_log(path: Path) -> None:
    """Waits until the disk has every game. That can be slow, so never call it on an event loop."""
    with writing(path), path.open("ab") as file:
        os.fsync(file.fileno())


def _is_cut_off(line: str) -> bool:
    """Tells whether a line was only partly written.

    A missing line end does not prove that, since an editor may drop the last one.
    """
    if line.endswith("\n"):
        return False
    with suppress(BadInput):
        parse_json(line)
        return False
    return True


def _check_belongs(record: Record, plan: Plan) -> None:
    """Raises BadInput unless a record is a game that this plan could have scheduled."""
    _expect("game", record.game, plan.game)
    _expect("rules", dict(record.rules), plan.rules)
    _expect("seats", len(record.players), plan.seats)
    labels, names = Labels.read(record), [entrant.name for entrant in plan.everyone]
    if not all(0 <= entrant < len(names) for entrant in labels.entrants):
        raise BadInput(
            "Its entrants, {entrants}, are not this tournament's.", entrants=labels.entrants
        )
    # A table lists its entrants in their order of entry. That is the order of their numbers, unless
    # an update has changed it.
    table = table_of(labels.entrants, labels.deal, labels.rotation)
    table = table if plan.register else tuple(sorted(table))
    fixture = Fixture(table, labels.deal, labels.rotation, labels.round)
    _expect("entrants", labels.entrants, list(fixture.entrants))
    _expect("id", labels.id, fixture.id)
    _expect("players", record.players, [names[entrant] for entrant in labels.entrants])
    if plan.secret_seed and record.seed != fixture.seed(plan):
        raise BadInput("This game is not from this tournament: it has another seed.")
    _expect("seed", record.seed, fixture.seed(plan))
    _expect("start", record.start, None)


def _expect(key: str, found: object, expected: object) -> None:
    if found != expected:
        raise BadInput(
            "This game is not from this tournament: {key} is {found}, not {expected}.",
            key=key,
            found=found if isinstance(found, dict) else reprlib.repr(found),
            expected=repr(expected),
        )


def _check_result(record: Record) -> None:
    """Raises BadInput unless a record's result is plausible.

    Replaying each game, as `replay --check` does, would take far longer.
    """
    if not (outcome := record.outcome):
        raise BadInput("The game is not finished.")
    winners = outcome_after(record.faults, outcome.scores).winners
    if not (record.actions or record.faults):
        raise BadInput("The game has a result, but no actions and no forfeit.")
    if outcome.winners != winners:
        raise BadInput(
            "Its winners are {found}, but by its result they must be {expected}.",
            found=list(outcome.winners),
            expected=list(winners),
        )
    clocks = Clocks.read(record)
    figures = chain(map(abs, outcome.scores), clocks.decisions, *clocks.turn_ms)
    if not all(0 <= figure < _LARGEST_FIGURE for figure in figures):
        raise BadInput("A score or a time in it is impossible.")
