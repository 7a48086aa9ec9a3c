"""Makes the paths in a config absolute, so that they mean the same from any folder."""

import os
import unicodedata
from pathlib import Path
from typing import Any

from cardhall.ai.programs.command import PROGRAM
from cardhall.ai.workers.naming import split_strategy


def absolute_strategy(strategy: str, folder: Path) -> str:
    place = split_strategy(strategy)[0]
    return f"{beside(place, folder)}{strategy[len(place) :]}" if place.endswith(".py") else strategy


def make_program_folder_absolute(bot: dict[str, Any], folder: Path) -> None:
    """A program runs in the folder of the config that gives its command, or in one beside it."""
    # A table with no strategy builds on another. Only a program's can have a list.
    is_program = str(bot.get("strategy", PROGRAM)).lower() == PROGRAM
    given = bot.get("folder", ".")
    if is_program and isinstance(bot.get("command"), list) and isinstance(given, str):
        bot["folder"] = str(beside(given, folder))


def absolute_weights(file: str, folder: Path) -> str:
    """Returns the full path of a file of weights. An empty name means the shipped weights."""
    return file and str(beside(file, folder))


def beside(file: str, folder: Path) -> Path:
    path = folder / os.path.expanduser(file.replace("\0", ""))  # noqa: PTH111 (Path's can raise)
    # An accent has two encodings, and an editor need not use the same one as the file system.
    forms = (Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD"))
    return Path(os.path.realpath(next(filter(os.path.exists, [path, *forms]), path)))
