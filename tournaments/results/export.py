"""Standings and games as CSV and Markdown, in which a bot's name stays text."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import Labels
from cardhall.tournaments.results.report import report
from cardhall.tournaments.storage.writing import writing

Rows = Iterator[list[object]]
"""The first is the header."""


def export_folder(folder: Folder, destination: Path) -> list[Path]:
    """Writes standings and games in both formats, and returns the files."""
    progress = Progress(folder.plan(), folder.results())
    standings = list(_standings(progress))
    written = []
    with writing(destination):
        destination.mkdir(parents=True, exist_ok=True)
        # Spreadsheets read a CSV as UTF-8 only if it starts with a byte-order mark.
        for suffix, encoding, write in (("csv", "utf-8-sig", _csv), ("md", "utf-8", _markdown)):
            for name, rows in (("standings", iter(standings)), ("games", _games(folder, progress))):
                written.append(destination / f"{name}.{suffix}")
                with written[-1].open("w", encoding=encoding, newline="") as file:
                    write(rows, file)
    return written


def _standings(progress: Progress) -> Rows:
    yield [
        *("place", "bot", "games", "win_share", "mean_score"),
        *("rating", "rating_low", "rating_high", "faults"),
    ]
    for place, each in enumerate(report(progress).standings, start=1):
        yield [
            *(place, each.bot, each.games, round(each.win_share, 4), round(each.mean_score, 2)),
            *(each.rating, *each.rating_interval, each.faults),
        ]


def _games(folder: Folder, progress: Progress) -> Rows:
    seats = range(progress.plan.seats)
    columns = [f"{what}_{seat}" for seat in seats for what in ("bot", "score", "share")]
    yield ["id", "round", "deal", "seed", *columns, "fault_seat", "fault_kind"]
    for _, record in folder.records():
        assert record.outcome
        labels, fault = Labels.read(record), record.fault
        row: list[object] = [labels.id, labels.round, labels.deal, record.seed]
        for seat, (name, score) in enumerate(
            zip(record.players, record.outcome.scores, strict=True)
        ):
            row += [name, score, round(record.outcome.share(seat), 4)]
        yield [*row, fault.seat, fault.kind] if fault else [*row, "", ""]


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
