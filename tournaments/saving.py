"""Writing to the config."""

import tomli_w
from filelock import FileLock

from cardhall.tournaments.config import FORMAT, Table
from cardhall.tournaments.files import read_toml, write_atomically, writing
from cardhall.tournaments.paths import saved_file

_HEADING = "# Cardhall rewrites this file. Your own settings go in config.toml, beside it.\n"
_LOCK_SECONDS = 5


def save(section: str, entries: Table) -> None:
    """Replaces some entries of one section in saved.toml."""
    path = saved_file()
    with writing(path), FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
        layer = {"format": FORMAT, **(read_toml(path) if path.exists() else {})}
        layer[section] = {**layer.get(section, {}), **entries}
        write_atomically(path, _HEADING + tomli_w.dumps(layer))
