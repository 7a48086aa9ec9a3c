"""Writing files so that nothing is lost."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from cardhall.engine import BadInput

_LOCK_SECONDS = 10


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Reports a full disk or a read-only folder in plain words."""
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
    """Gives a draft, which takes the file's place if the block ends well.

    Whenever the program is killed, the file holds either all of the old or all of the new.
    """
    with writing(path):
        path = Path(os.path.realpath(path))  # a link stays a link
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
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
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
    """Only its owner can read a private file."""
    with replacing(path, private=private) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def one_writer(path: Path) -> Iterator[None]:
    """For reading a file and writing it back, so that no other window's change is lost."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                yield
        except Timeout:
            raise BadInput("{path} is in use by another window.", path=path) from None
