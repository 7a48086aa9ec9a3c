"""Finds and reads the files that hold a network's weights."""

import json
import os
import stat
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardhall.ai.games import TACTICS
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.messages import N_

if TYPE_CHECKING:
    from cardhall.ai.learning.network import Network

MAX_BYTES = 5_000_000
_UNREADABLE = N_("It cannot be read: {why}.")
_MISSING = N_(
    "There is no such file. Move the weights to this path, or correct it. "
    "In a config, a relative path starts at the config's own folder."
)


def shipped_weights(game: str, bot: str) -> Path:
    return Path(__file__).parent.parent / "games" / game / "weights" / f"{bot}.json"


def read_weights(file: str) -> bytes:
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (the Path method can raise)
    with located(file):
        try:
            status = path.stat()
            # Only a regular file is read, since a pipe or a device might never end.
            fits = stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES
            content = path.read_bytes() if fits else None
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", str(error))
            is_missing = isinstance(error, FileNotFoundError) and path.is_absolute()
            raise BadInput(_MISSING if is_missing else _UNREADABLE, why=why) from error
        if content is None:
            raise BadInput("It must be a file of at most {most:,} bytes.", most=MAX_BYTES)
    return content


def parse_weights(content: bytes) -> object:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadInput("It cannot be read as JSON: {why}.", why=str(error)) from error


@lru_cache(maxsize=64)
def load_network(game: str, file: str, content: bytes | None = None) -> "Network":
    """Loads a game's network from a file, or from `content` if the file was read already."""
    from cardhall.ai.learning.network import Network  # noqa: PLC0415 (a config needs no numpy)

    content = read_weights(file) if content is None else content
    with located(file):
        return Network.from_json(parse_weights(content), game)


def shipped_network(game: str, bot: str) -> "Network":
    TACTICS[game].required_training()
    return load_network(game, str(shipped_weights(game, bot)))
