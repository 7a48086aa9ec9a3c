"""Sends tasks to a worker, without sending the same copy of a bot's files more than once."""

import io
import pickle
from multiprocessing.connection import Connection
from typing import Any

from cardhall.ai.entries.files import Files


class Sender:
    """The parent's end of a worker's pipe, which remembers the files that the worker has."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._sent: set[str] = set()

    def send(self, message: object) -> None:
        data = io.BytesIO()
        pickler = pickle.Pickler(data)
        pickler.dispatch_table = {Files: self._reduce}
        pickler.dump(message)
        self._pipe.send_bytes(data.getbuffer())

    def _reduce(self, files: Files) -> tuple[Any, ...]:
        is_new = files.key not in self._sent
        self._sent.add(files.key)
        return _received, (files.key, dict(files.by_path) if is_new else None)


_kept: dict[str, Files] = {}
"""The files that this worker has received, by their keys."""


def _received(key: str, by_path: Any) -> Files:
    if by_path is not None:
        _kept[key] = Files(by_path)
    return _kept[key]
