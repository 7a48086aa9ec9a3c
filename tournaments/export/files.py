"""Writes a tournament's exports."""

import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

from cardhall.engine.core.errors import BadInput
from cardhall.tournaments.export import markdown, tables
from cardhall.tournaments.export.decisions import decisions
from cardhall.tournaments.export.formats import Rows, write_csv
from cardhall.tournaments.export.page import write_page
from cardhall.tournaments.export.recognising import page_shows_seed, recognise_export
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.games import list_games
from cardhall.tournaments.results.report import report
from cardhall.tournaments.results.seeds import exported_seed
from cardhall.tournaments.storage.busy_files import check_replaceable_now
from cardhall.tournaments.storage.overwriting import check_replaceable
from cardhall.tournaments.storage.writing import replacing, writing

PAGE = "report.html"
_DECISIONS = "decisions.csv"


def export_folder(
    folder: Folder,
    destination: Path,
    *,
    html: bool = False,
    title: str = "",
    decimal_comma: bool = False,
    seeds: bool = False,
    with_decisions: bool = False,
) -> list[Path]:
    """Writes every export of a tournament, and returns their paths.

    No file has a seed unless `seeds` is set. Earlier exports are replaced only after all the new
    ones have been written.
    """
    progress = folder.progress(folder.plan())
    plan, result = progress.plan, report(progress)
    games, seed = list_games(progress, result), exported_seed(plan, asked=seeds)
    sheets = {
        "standings.csv": tables.standings(result),
        **({"bracket.csv": tables.bracket(result)} if result.bracket else {}),
        "pairings.csv": tables.pairings(result),
        "games.csv": tables.games(plan, games, seed),
        "seats.csv": tables.seats(plan, games, seed),
    }
    if with_decisions:
        sheets[_DECISIONS] = decisions(folder, plan, games)
    if plan.secret_seed and not seeds:
        _refuse_to_show_cards(destination, with_decisions=with_decisions)
    writers = {
        name: partial(write_csv, tables.with_status(rows, result), decimal_comma=decimal_comma)
        for name, rows in sheets.items()
    }
    writers["standings.md"] = partial(markdown.write_summary, result, seed)
    writers["games.md"] = partial(markdown.write_games, result, games, seed)
    if html:
        writers[PAGE] = partial(write_page, result, games, seed, title)
    elif not seeds and page_shows_seed(destination / PAGE):
        raise BadInput(
            "{path} is from an earlier export, and shows the seed. "
            "Add --html to replace it too, or move it.",
            path=destination / PAGE,
        )
    paths = [destination / name for name in writers]
    for path in paths:
        check_export(path)
    with ExitStack() as drafts:
        for path, write in zip(paths, writers.values(), strict=True):
            write(draft := drafts.enter_context(_text_draft(path)))
            draft.flush()
        # If a spreadsheet has one file open, none may be replaced, or old and new would mix.
        for path in paths:
            with writing(path):
                check_replaceable_now(path)
    return paths


def _refuse_to_show_cards(destination: Path, *, with_decisions: bool) -> None:
    """Raises BadInput if the exports would have decisions.csv, which gives the deals away."""
    if with_decisions:
        raise BadInput(
            "The deals of this tournament are secret, and decisions.csv shows their cards. "
            "Add --seeds to allow that, and --out DIR to keep it from the files that you send."
        )
    if (earlier := destination / _DECISIONS).is_file():
        raise BadInput(
            "{path} is from an earlier export, and shows the cards of secret deals. Move it.",
            path=earlier,
        )


def check_export(path: Path) -> None:
    """Raises BadInput if something other than an earlier export is at `path`."""
    check_replaceable(path, recognise_export)


def export_rows(rows: Rows, path: Path, *, decimal_comma: bool = False) -> None:
    check_export(path)
    with _text_draft(path) as draft:
        write_csv(rows, draft, decimal_comma=decimal_comma)


@contextmanager
def _text_draft(path: Path) -> Iterator[TextIO]:
    # Spreadsheets read a CSV as UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if path.suffix == ".csv" else "utf-8"
    with replacing(path) as file:
        text = io.TextIOWrapper(file, encoding, errors="replace", newline="")
        yield text
        text.detach()
