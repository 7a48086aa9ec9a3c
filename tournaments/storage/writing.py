"""Writes files so that a crash, a full disk or a second window loses nothing."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from cardhall.engine import BadInput
from cardhall.tournaments.storage import busy_files

_LOCK_SECONDS = 10


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an OSError in the block, such as a full disk, into a BadInput in plain words."""
    try:
        yield
    except OSError as error:
        raise BadInput(
            "Cannot write to {path}: {why}. What is already there is kept.",
            path=path,
            why=error.strerror,
        ) from error


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Yields a temporary file, which replaces the file at `path` if the block succeeds.

    Whenever the program is killed, the file has either all of its old or all of its new content.
    """
    with writing(path):
        path = Path(os.path.realpath(path))  # write to a link's target, so that the link stays
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{secrets.token_hex(6)}.tmp")  # two windows may write at once
        try:
            draft.touch(0o600 if private else 0o666, exist_ok=False)
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            busy_files.move(draft, path)
        finally:
            busy_files.delete(draft)
        flush_folder(path.parent)


def flush_folder(folder: Path) -> None:
    """Makes the names in a folder survive a power cut, as `fsync` does for a file's content."""
    # Windows cannot open a folder, and some network file systems cannot flush one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """Replaces a file's content in one step. A new `private` file is readable only by its owner."""
    with replacing(path, private=private) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def one_writer(path: Path) -> Iterator[None]:
    """Locks a file while it is read and written back, so that no other window's change is lost."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                yield
        except Timeout:
            raise BadInput("{path} is in use by another window.", path=path) from None
