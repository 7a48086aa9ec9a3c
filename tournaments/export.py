"""Standings and games as CSV and Markdown, in which a bot's name stays text."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from cardhall.tournaments.course import Course
from cardhall.tournaments.files import writing
from cardhall.tournaments.folder import Folder
from cardhall.tournaments.report import report

Rows = Iterator[list[object]]
"""The first is the header."""


def export(folder: Folder, destination: Path) -> list[Path]:
    """Writes standings and games in both formats, and returns the files."""
    course = Course(folder.plan(), folder.results())
    standings = list(_standings(course))
    written = []
    with writing(destination):
        destination.mkdir(parents=True, exist_ok=True)
        # Spreadsheets read a CSV as UTF-8 only if it starts with a byte-order mark.
        for suffix, encoding, write in (("csv", "utf-8-sig", _csv), ("md", "utf-8", _markdown)):
            for name, rows in (("standings", iter(standings)), ("games", _games(folder, course))):
                written.append(destination / f"{name}.{suffix}")
                with written[-1].open("w", encoding=encoding, newline="") as file:
                    write(rows, file)
    return written


def _standings(course: Course) -> Rows:
    yield [
        *("place", "bot", "games", "win_share", "mean_score"),
        *("rating", "rating_low", "rating_high", "faults"),
    ]
    for place, each in enumerate(report(course).standings, start=1):
        yield [
            *(place, each.bot, each.games, round(each.win_share, 4), round(each.mean_score, 2)),
            *(each.rating, *each.rating_interval, each.faults),
        ]


def _games(folder: Folder, course: Course) -> Rows:
    seats = range(course.plan.seats)
    columns = [f"{what}_{seat}" for seat in seats for what in ("bot", "score", "share")]
    yield ["id", "round", "deal", "seed", *columns, "fault_seat", "fault_kind"]
    for _, record in folder.records():
        assert record.outcome
        row: list[object] = [*map(record.extra.get, ("id", "round", "deal")), record.seed]
        for seat, (name, score) in enumerate(
            zip(record.players, record.outcome.scores, strict=True)
        ):
            row += [name, score, round(record.outcome.share(seat), 4)]
        fault = record.extra.get("fault") or {}
        yield [*row, fault.get("seat", ""), fault.get("kind", "")]


def _csv(rows: Rows, file: TextIO) -> None:
    def defused(cell: object) -> object:
        formula = isinstance(cell, str) and cell.lstrip(" ").startswith(tuple("=+-@\t\r"))
        return f"'{cell}" if formula else cell

    csv.writer(file).writerows(map(defused, row) for row in rows)


def _markdown(rows: Rows, file: TextIO) -> None:
    def escaped(cell: object) -> str:
        if not isinstance(cell, str):
            return str(cell)
        return re.sub(r"[\\`*_\[\]<>|~&$:@]", r"\\\g<0>", " ".join(cell.splitlines()))

    header = next(rows)
    file.write(f"| {' | '.join(map(str, header))} |\n|{'---|' * len(header)}\n")
    for row in rows:
        file.write(f"| {' | '.join(map(escaped, row))} |\n")
