"""Guards the places that a user names for output, so that no command destroys another's file."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from cardhall.engine.core.errors import BadInput, NewerFormat
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage.writing import replacing, write_atomically, writing

Recogniser = Callable[[Path], object]
"""A function that raises BadInput unless a file is of the kind that is about to be written."""

_OTHER_KIND = N_(
    "{path} holds something else, and is left as it is. Move it, or write to another place.\n"
    "{problem}"
)
_NEWER = N_(
    "{path} is from a newer Cardhall or of another kind, and is left as it is. "
    "Write to another place."
)


def check_replaceable(path: Path, recognise: Recogniser) -> None:
    """Raises BadInput unless `path` is free, an empty file, or a file of the expected kind."""
    with writing(path):
        try:
            status = path.stat()
        except FileNotFoundError:
            return
    if not stat.S_ISREG(status.st_mode):
        raise BadInput("{path} exists and is not a file. Write to another place.", path=path)
    if not status.st_size:
        return
    try:
        recognise(path)
    except NewerFormat as error:
        raise NewerFormat(_NEWER, path=path) from error
    except BadInput as error:
        raise BadInput(_OTHER_KIND, path=path, problem=error.message) from error


def check_writable(path: Path) -> None:
    """Makes the folder of `path`, and raises BadInput unless it can take a new file."""
    with writing(path):
        folder = Path(os.path.realpath(path)).parent
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        with suppress(FileNotFoundError):
            path.stat()  # this fails for a name that is too long


def write_new(path: Path, content: bytes) -> None:
    """Writes a file, and raises BadInput if anything has that name already."""
    if os.path.lexists(path):
        raise BadInput("{path} exists, and is left as it is.", path=path)
    write_atomically(path, content)


@contextmanager
def replacing_same_kind(path: Path, recognise: Recogniser) -> Iterator[BinaryIO]:
    """Works like `replacing`, but refuses a file of another kind before the block starts.

    Do long work inside the block, so that none of it is lost to a place that cannot be written.
    """
    check_replaceable(path, recognise)
    with replacing(path) as draft:
        yield draft
        check_replaceable(path, recognise)  # a file may have come there during the work
