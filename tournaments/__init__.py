"""The config, and tournaments between bots. Only `read_records` is public here."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from cardhall.engine import Record

__all__ = ["read_records"]


def read_records(folder: str | PathLike[str]) -> Iterator[Record]:
    """Yields the record of each game that counts in a tournament's folder, one at a time.

    It runs no bot's code. Raises BadInput if the folder holds no tournament, or a damaged one.
    """
    # These are imported late, since every module of this package imports this one first.
    from cardhall.tournaments.results.folder import Folder  # noqa: PLC0415
    from cardhall.tournaments.results.games import list_games, with_records  # noqa: PLC0415
    from cardhall.tournaments.results.report import report  # noqa: PLC0415

    stored = Folder(Path(folder).expanduser())
    progress = stored.progress(stored.plan())
    games = list_games(progress, report(progress))
    return (record for _, _, record in with_records(games, stored.records(progress.plan)))
