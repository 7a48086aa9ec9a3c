"""Finds the bots that a path names, without running any of them."""

import ast
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cardhall.ai.workers.importing import read_source
from cardhall.ai.workers.naming import split_strategy
from cardhall.engine import BadInput
from cardhall.tournaments.config.anchoring import absolute_strategy, beside
from cardhall.tournaments.config.layers import MAX_ENTRIES

_MAIN_FILE = "bot.py"
"""The name of the main file of a bot that has a folder of its own."""


@dataclass(frozen=True)
class BotFile:
    """A Python file that was named as a bot, with the names that the bot can get."""

    path: str
    """The path as the user wrote it, including any `:Class`."""
    strategy: str
    name: str
    long_name: str
    """The name with its folder's name in front, which is used if another bot has the short one."""
    may_be_helper: bool
    """Whether the file was only found in a named folder, and so need not be a bot."""

    @classmethod
    def at(cls, path: str, *, in_folder: bool = False) -> Self:
        place, class_name = split_strategy(path)
        file = Path(os.path.abspath(place))  # noqa: PTH100 (a link keeps its own name)
        home = file.parent if file.name == _MAIN_FILE else file.with_suffix("")
        name, parent = (class_name, home) if class_name else (home.name, home.parent)
        strategy, may_be_helper = (
            absolute_strategy(path, Path()),
            in_folder and file.name != _MAIN_FILE,
        )
        return cls(path, strategy, name, f"{parent.name}/{name}", may_be_helper)

    def has_no_subclass(self) -> bool:
        """Tells, without running the file, whether it defines no class that has a base class.

        Such a file cannot be a bot. It may be a script, which should not be run just to find out.
        """
        # Loading the file will report the error later.
        with suppress(BadInput, SyntaxError, ValueError, RecursionError):
            nodes = ast.walk(ast.parse(read_source(Path(self.strategy))))
            return not any(isinstance(node, ast.ClassDef) and node.bases for node in nodes)
        return False


def absolute_bot_path(word: str, folder: Path) -> str | None:
    """Makes the path of a bot or a folder absolute. Returns None if `word` is no such path."""
    if split_strategy(word)[0].endswith(".py"):
        return absolute_strategy(word, folder)
    is_folder = word and os.path.isdir(beside(word, folder))  # noqa: PTH112 (the Path method can raise)
    return f"{beside(word, folder)}{os.sep}" if is_folder or "/" in word else None


def bot_files(path: str) -> list[BotFile]:
    """Lists the bot file at a path, or a folder's `NAME.py` and `NAME/bot.py` files by name."""
    if split_strategy(path)[0].endswith(".py"):
        return [BotFile.at(path)]
    places = (entry if entry.suffix == ".py" else entry / _MAIN_FILE for entry in _entries(path))
    files = [place for place in places if os.path.isfile(place)]  # noqa: PTH113 (the Path method can raise)
    if len(files) > MAX_ENTRIES:
        raise BadInput("{path} has more than {most:,} bots.", path=path, most=MAX_ENTRIES)
    return [BotFile.at(str(file), in_folder=True) for file in files]


def folders_without_bot_file(path: str) -> list[str]:
    """Lists the subfolders that have Python files but no `bot.py`, and may be meant as bots."""
    if split_strategy(path)[0].endswith(".py"):
        return []
    files = {folder: {file.name for file in folder.glob("*.py")} for folder in _entries(path)}
    return [str(folder) for folder, names in files.items() if names and _MAIN_FILE not in names]


def _entries(path: str) -> list[Path]:
    folder = Path(os.path.expanduser(path.replace("\0", "")))  # noqa: PTH111 (the Path method can raise)
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith((".", "_")))
    except OSError as error:
        raise BadInput("{path} cannot be read: {why}.", path=path, why=error.strerror) from error
