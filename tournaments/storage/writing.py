"""Writing files so that nothing is lost."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardhall.engine import BadInput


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


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whenever the program is killed, the file holds either all of the old or all of the new."""
    with writing(path):
        path = path.resolve()  # a link stays a link
        draft = path.with_name(f"{path.name}.tmp")
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
