"""Standings and games as CSV and Markdown, in which a bot's name stays text."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import Labels
from cardhall.tournaments.results.report import report
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage.writing import replacing

Rows = Iterator[list[object]]
"""The first is the header."""


def export_folder(folder: Folder, destination: Path) -> list[Path]:
    """Writes standings and games in both formats, and returns the files.

    No earlier export is replaced until all four are written.
    """
    plan = folder.plan()
    names = ("standings.csv", "games.csv", "standings.md", "games.md")
    paths, results = [destination / name for name in names], Results()
    with ExitStack() as drafts:
        standings_csv, games_csv, standings_md, games_md = (
            drafts.enter_context(_text_draft(path)) for path in paths
        )
        _write(_games(folder, plan, results), games_csv, games_md)
        _write(_standings(Progress(plan, results)), standings_csv, standings_md)
        for draft in (standings_csv, games_csv, standings_md, games_md):
            draft.flush()
    return paths


@contextmanager
def _text_draft(path: Path) -> Iterator[TextIO]:
    # Spreadsheets read a CSV as UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if path.suffix == ".csv" else "utf-8"
    with replacing(path) as file:
        text = io.TextIOWrapper(file, encoding, errors="replace", newline="")
        yield text
        text.detach()


def _standings(progress: Progress) -> Rows:
    yield [
        *("place", "bot", "games", "win_share", "mean_score"),
        *("rating", "rating_low", "rating_high", "faults"),
    ]
    for place, each in enumerate(report(progress).standings, start=1):
        yield [
            *(
                place,
                each.bot,
                each.games,
                round(each.win_share, 4),
                "" if each.mean_score is None else round(each.mean_score, 2) + 0.0,  # not -0.0
            ),
            *(each.rating, *each.rating_interval, each.faults),
        ]


def _games(folder: Folder, plan: Plan, results: Results) -> Rows:
    """Adds each to `results` too, so that a long log is read only once."""
    seats, names = range(plan.seats), plan.labels
    columns = [f"{what}_{seat}" for seat in seats for what in ("bot", "score", "share")]
    yield ["id", "round", "deal", "seed", *columns, "fault_seat", "fault_kind"]
    for _, record in folder.records(plan):
        results.add(record)
        assert record.outcome
        labels, fault = Labels.read(record), record.fault
        row: list[object] = [labels.id, labels.round, labels.deal, record.seed]
        for seat, entrant in enumerate(labels.entrants):
            row += [
                names[entrant],
                record.outcome.scores[seat],
                round(record.outcome.share(seat), 4),
            ]
        yield [*row, fault.seat, fault.kind] if fault else [*row, "", ""]


def _write(rows: Rows, as_csv: TextIO, as_markdown: TextIO) -> None:
    writer = csv.writer(as_csv)
    writer.writerow(header := next(rows))
    as_markdown.write(f"| {' | '.join(map(str, header))} |\n|{'---|' * len(header)}\n")
    for row in rows:
        writer.writerow(map(_defused, row))
        as_markdown.write(f"| {' | '.join(map(_escaped, row))} |\n")


def _defused(cell: object) -> object:
    formula = isinstance(cell, str) and cell.lstrip(" ").startswith(tuple("=+-@\t\r"))
    return f"'{cell}" if formula else cell


def _escaped(cell: object) -> str:
    if not isinstance(cell, str):
        return str(cell)
    return re.sub(r"[\\`*_\[\]<>|~&$:@]", r"\\\g<0>", " ".join(cell.splitlines()))
