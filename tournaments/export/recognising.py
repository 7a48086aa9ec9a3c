"""Tells an earlier export from another file that has the same name."""

import re
from pathlib import Path

from cardhall.engine.core.errors import BadInput, located
from cardhall.tournaments.storage.reading import reading

_COLUMNS = {
    "standings": "place bot games win_share mean_score",
    "games": "id round deal seed bot_0",
    "seats": "id round deal seed seat",
    "sweep": "deals win_share win_share_low",
    "study": "deals faults shared_wins",
}
"""For each exported table, some adjacent columns that every release has written."""
_PAGE_CREDIT = b"Made with Cardhall."
_LONGEST_HEADER = 10_000


def recognise_export(path: Path) -> None:
    """Raises BadInput unless the file looks like the export that has its name."""
    with located(path):
        with reading(), path.open("rb") as file:
            if path.suffix == ".html":
                is_export = any(_PAGE_CREDIT in line for line in file)
            else:
                columns = b" ".join(re.findall(rb"\w+", file.readline(_LONGEST_HEADER)))
                is_export = _COLUMNS[path.stem].encode() in columns
        if not is_export:
            raise BadInput("This is not an export from Cardhall.")
