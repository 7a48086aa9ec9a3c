"""Tells an earlier export from another file that has the same name."""

import re
from contextlib import suppress
from pathlib import Path

from cardhall.engine.core.errors import BadInput, located
from cardhall.tournaments.results.settings import SEED
from cardhall.tournaments.storage.reading import reading

_COLUMNS = {
    "standings": "place bot games win_share mean_score",
    "bracket": "stage place bot games wins win_share",
    "pairings": "stage bot opponent games ahead",
    "games": "id round deal seed bot_0",
    "seats": "id round deal seed seat",
    "decisions": "id deal step turn seat",
    "sweep": "deals win_share win_share_low",
    "study": "deals faults shared_wins",
}
"""For each exported table, some adjacent columns that every release has written."""
_PAGE_CREDIT = b"Made with Cardhall."
_LONGEST_HEADER = 10_000
_NOTICE = b"**This run is unfinished"
"""The start of the paragraph that can stand before the header of a Markdown table."""


def recognise_export(path: Path) -> None:
    """Raises BadInput unless the file looks like the export that has its name."""
    with located(path):
        with reading(), path.open("rb") as file:
            if path.suffix == ".html":
                is_export = any(_PAGE_CREDIT in line for line in file)
            else:
                header = file.readline(_LONGEST_HEADER)
                if header.startswith(_NOTICE):
                    file.readline(_LONGEST_HEADER)
                    header = file.readline(_LONGEST_HEADER)
                columns = b" ".join(re.findall(rb"\w+", header))
                is_export = _COLUMNS[path.stem].encode() in columns
        if not is_export:
            raise BadInput("This is not an export from Cardhall.")


def page_shows_seed(path: Path) -> bool:
    """Tells whether an exported web page is at `path`, and has the seed among its settings."""
    with suppress(OSError):
        page = path.read_bytes() if path.is_file() else b""
        return _PAGE_CREDIT in page and f"<dt>{SEED}</dt>".encode() in page
    return False
