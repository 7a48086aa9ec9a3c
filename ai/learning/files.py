"""Finding and reading a file of weights."""

import json
import os
import stat
from pathlib import Path

from cardhall.engine import BadInput
from cardhall.engine.core.errors import located

MAX_BYTES = 5_000_000


def shipped_weights(game: str) -> Path:
    return Path(__file__).parent.parent / "games" / game / "weights.json"


def read_weights(file: str) -> bytes:
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (Path's can raise)
    with located(file):
        try:
            status = path.stat()
            # A pipe or a device might never end.
            fits = stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES
            content = path.read_bytes() if fits else None
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", str(error))
            raise BadInput("It cannot be read: {why}.", why=why) from error
        if content is None:
            raise BadInput("It must be a file of at most {most:,} bytes.", most=MAX_BYTES)
    return content


def parse_weights(content: bytes) -> object:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadInput("It cannot be read: {why}.", why=str(error)) from error
