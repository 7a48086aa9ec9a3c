"""Writes a tournament's exports."""

import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

from cardhall.tournaments.export import tables
from cardhall.tournaments.export.formats import Rows, write_csv, write_markdown
from cardhall.tournaments.export.page import write_page
from cardhall.tournaments.export.recognising import recognise_export
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.games import list_games
from cardhall.tournaments.results.report import Report, report
from cardhall.tournaments.storage.overwriting import check_replaceable
from cardhall.tournaments.storage.writing import replacing

PAGE = "report.html"


def export_folder(
    folder: Folder,
    destination: Path,
    *,
    html: bool = False,
    title: str = "",
    decimal_comma: bool = False,
) -> list[Path]:
    """Writes every export of a tournament, and returns their paths.

    Earlier exports are replaced only after all the new ones have been written.
    """
    progress = folder.progress(folder.plan())
    plan, result = progress.plan, report(progress)
    games = list_games(progress, result)
    as_csv = partial(write_csv, decimal_comma=decimal_comma)
    writers = {
        "standings.csv": partial(as_csv, tables.standings(result)),
        "games.csv": partial(as_csv, tables.games(plan, games)),
        "seats.csv": partial(as_csv, tables.seats(plan, games)),
        "standings.md": partial(_write_summary, result),
        "games.md": partial(write_markdown, tables.games(plan, games)),
    }
    if html:
        writers[PAGE] = partial(write_page, result, games, title)
    paths = [destination / name for name in writers]
    for path in paths:
        check_export(path)
    with ExitStack() as drafts:
        for path, write in zip(paths, writers.values(), strict=True):
            write(draft := drafts.enter_context(_text_draft(path)))
            draft.flush()
    return paths


def check_export(path: Path) -> None:
    """Raises BadInput if something other than an earlier export is at `path`."""
    check_replaceable(path, recognise_export)


def export_rows(rows: Rows, path: Path, *, decimal_comma: bool = False) -> None:
    check_export(path)
    with _text_draft(path) as draft:
        write_csv(rows, draft, decimal_comma=decimal_comma)


def _write_summary(result: Report, file: TextIO) -> None:
    write_markdown(tables.standings(result), file)
    file.write("\n## Cross-table\n\nHow often the bot of a row finished ahead of each other.\n\n")
    write_markdown(tables.cross_table(result), file)
    file.write("\n## Settings\n\n")
    write_markdown([["setting", "value"], *tables.settings(result.plan)], file)
    file.write("\n")
    write_markdown(tables.entrants(result.plan), file)


@contextmanager
def _text_draft(path: Path) -> Iterator[TextIO]:
    # Spreadsheets read a CSV as UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if path.suffix == ".csv" else "utf-8"
    with replacing(path) as file:
        text = io.TextIOWrapper(file, encoding, errors="replace", newline="")
        yield text
        text.detach()
