"""Moves and deletes files, which Windows refuses while another program has them open.

A virus scanner or a second window lets go at once, so these functions wait a little for that.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0)
_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32


def move(source: Path, target: Path) -> None:
    """Moves a file in one step, and replaces any file at `target`."""
    _patiently(partial(source.replace, target))


def delete(path: Path) -> None:
    _patiently(partial(path.unlink, missing_ok=True))


def check_replaceable_now(path: Path) -> None:
    """Raises OSError if a file is held open so that it cannot be replaced."""
    if path.exists():
        move(path, path)  # this changes nothing, but needs the same access


def _patiently(attempt: Callable[[], object]) -> None:
    for seconds in _WAITS:
        try:
            attempt()
        except OSError as error:
            if getattr(error, "winerror", None) not in (_ACCESS_DENIED, _SHARING_VIOLATION):
                raise
            time.sleep(seconds)
        else:
            return
    attempt()
