"""Makes the paths in a config absolute, so that they mean the same from any folder."""

import os
import unicodedata
from pathlib import Path
from typing import Any

from cardhall.ai.programs.command import PROGRAM
from cardhall.ai.workers.naming import is_python_file, split_strategy


def absolute_strategy(strategy: str, folder: Path) -> str:
    """Makes the path in a strategy such as `my.py:Class` absolute, starting from `folder`."""
    place = split_strategy(strategy)[0]
    return f"{beside(place, folder)}{strategy[len(place) :]}" if is_python_file(place) else strategy


def make_program_folder_absolute(bot: dict[str, Any], folder: Path) -> None:
    """Sets a program bot's `folder` to an absolute path, starting from its config's folder."""
    # A table without a strategy extends another bot. If its `command` is a list, that bot must be a
    # program, since no parameter can be a list.
    is_program = str(bot.get("strategy", PROGRAM)).lower() == PROGRAM
    given = bot.get("folder", ".")
    if is_program and isinstance(bot.get("command"), list) and isinstance(given, str):
        bot["folder"] = str(beside(given, folder))


def absolute_weights(file: str, folder: Path) -> str:
    """Returns the full path of a file of weights. An empty name means the shipped weights."""
    return str(beside(file, folder)) if file else ""


def beside(file: str, folder: Path) -> Path:
    """Returns the absolute path of `file`, where a relative path starts from `folder`."""
    path = folder / os.path.expanduser(file.replace("\0", ""))  # noqa: PTH111 (the Path method can raise)
    # Unicode has two encodings for an accent, and an editor may use another one than the file
    # system. So take whichever form of the path exists.
    forms = (Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD"))
    return Path(os.path.realpath(next(filter(os.path.exists, [path, *forms]), path)))
