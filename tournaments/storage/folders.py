"""Creates the folder for a run, and locks other runs out of it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage.writing import writing

_IN_USE = N_("{folder} is in use by another run.")


def new_folder(parent: Path, game: str) -> Path:
    """Creates a new folder in `parent`, named after the current time and the game."""
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game}"
    with writing(parent):
        parent.mkdir(parents=True, exist_ok=True)
        for attempt in count(1):
            path = parent / (stem if attempt == 1 else f"{stem}-{attempt}")
            with suppress(FileExistsError):
                path.mkdir()
                break
    return path


@contextmanager
def locked(folder: Path, refusal: str = _IN_USE) -> Iterator[None]:
    """Holds a folder's lock during the block. Raises BadInput if another process has it."""
    lock = FileLock(folder / ".lock", timeout=0)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise BadInput(refusal, folder=folder) from None
    try:
        yield
    finally:
        lock.release()
