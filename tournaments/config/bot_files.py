"""Finds the bots that a path names, without running any of them."""

import ast
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cardhall.ai.entries.entry import CODE_SUFFIXES, OWN_FOLDER_FILES, Scope
from cardhall.ai.entries.neighbours import is_litter
from cardhall.ai.programs.command import PROGRAM
from cardhall.ai.workers.importing import read_source
from cardhall.ai.workers.naming import is_python_file, split_strategy
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located, unknown
from cardhall.tournaments.config.anchoring import absolute_strategy, beside
from cardhall.tournaments.config.decoding import decode_config, read_content
from cardhall.tournaments.config.layers import MAX_ENTRIES, Table, fold
from cardhall.tournaments.config.own_folders import is_own_folder
from cardhall.tournaments.config.toml_text import parse_toml

_ENTRY_KEYS = ("command", "description")
"""The keys of an entry's bot.toml. It may come from anyone, so it cannot make itself trusted."""


@dataclass(frozen=True)
class BotFile:
    """The main file of a bot that was named by a path, with the names that the bot can get."""

    path: str
    """The path as the user wrote it, including any `:Class`."""
    strategy: str
    """The same path, made absolute."""
    name: str
    long_name: str
    """The name with its folder's name in front, which is used if another bot has the short one."""
    scope: Scope

    @classmethod
    def at(cls, path: str, scope: Scope | None = None) -> Self:
        """Describes a bot's file. Without a `scope`, the user has named this very file."""
        place, class_name = _split(path)
        file = Path(os.path.abspath(place))  # noqa: PTH100 (a link keeps its own name)
        has_folder = file.name.lower() in OWN_FOLDER_FILES
        home = file.parent if has_folder else file.with_suffix("")
        name, parent = (class_name, home) if class_name else (home.name, home.parent)
        strategy = _absolute(path, Path())
        scope = scope or Scope(
            owns_folder=has_folder and is_own_folder(Path(_split(strategy)[0]).parent),
            is_submitted=file.suffix.lower() == ".toml",
        )
        return cls(path, strategy, name, f"{parent.name}/{name}", scope)

    @property
    def file(self) -> Path:
        return Path(_split(self.strategy)[0])

    @property
    def may_be_helper(self) -> bool:
        """Tells whether this is a Python file that was found in a folder, and need be no bot."""
        is_loose = self.scope.is_submitted and self.file.name.lower() not in OWN_FOLDER_FILES
        return is_loose and is_python_file(self.file.name)

    def table(self) -> Table:
        """Returns the table that this bot would have in a config."""
        if is_python_file(self.file.name):
            return {"strategy": self.strategy}
        program = {"strategy": PROGRAM, "folder": str(self.file.parent)}
        if self.file.suffix.lower() == ".toml":
            return _read_entry_table(self.file) | program
        if not os.path.isfile(self.file):  # noqa: PTH113 (the Path method can raise)
            raise BadInput("There is no file {path}.", path=self.path)
        return program | {"command": ["node", f"./{self.file.name}"]}

    def has_no_subclass(self) -> bool:
        """Tells, without running the file, whether it defines no class that has a base class.

        Such a file cannot be a bot. It may be a script, which should not be run just to find out.
        """
        # Loading the file will report the error later.
        with suppress(BadInput, SyntaxError, ValueError, RecursionError):
            nodes = ast.walk(ast.parse(read_source(self.file)))
            return not any(isinstance(node, ast.ClassDef) and node.bases for node in nodes)
        return False


def absolute_bot_path(word: str, folder: Path) -> str | None:
    """Makes the path of a bot or a folder absolute. Returns None if `word` is no such path."""
    if names_a_file(word):
        return _absolute(word, folder)
    is_folder = word and os.path.isdir(beside(word, folder))  # noqa: PTH112 (the Path method can raise)
    return f"{beside(word, folder)}{os.sep}" if is_folder or "/" in word else None


def names_a_file(word: str) -> bool:
    file = Path(_split(word)[0])
    return file.suffix.lower() in CODE_SUFFIXES or file.name.lower() in OWN_FOLDER_FILES


def bot_files(path: str) -> list[BotFile]:
    """Lists the bot file at a path, or the main files of the entries in a folder, by name."""
    if names_a_file(path):
        return [BotFile.at(path)]
    entries = [entry for entry in contents_of(path) if not entry.name.startswith("_")]
    files = []
    for entry in entries:
        if os.path.isfile(entry) and names_a_file(entry.name):  # noqa: PTH113 (the Path method can raise)
            files.append(BotFile.at(str(entry), Scope(is_submitted=True)))
        elif main := _main_file_in(entry):
            files.append(BotFile.at(str(main), Scope(owns_folder=True, is_submitted=True)))
    if len(files) > MAX_ENTRIES:
        raise BadInput("{path} has more than {most:,} bots.", path=path, most=MAX_ENTRIES)
    return files


def contents_of(path: str) -> list[Path]:
    """Lists the files and subfolders of a folder, apart from the hidden ones."""
    folder = Path(os.path.expanduser(path.replace("\0", "")))  # noqa: PTH111 (the Path method can raise)
    try:
        return sorted(entry for entry in folder.iterdir() if not is_litter(entry))
    except OSError as error:
        raise BadInput("{path} cannot be read: {why}.", path=path, why=error.strerror) from error


def _main_file_in(folder: Path) -> Path | None:
    with suppress(OSError):
        files = {file.name.lower(): file for file in sorted(folder.iterdir()) if file.is_file()}
        return next((files[name] for name in OWN_FOLDER_FILES if name in files), None)
    return None


def _split(path: str) -> tuple[str, str]:
    """Splits a path into the file and the class that may follow it."""
    place, class_name = split_strategy(path)
    return (place, class_name) if is_python_file(place) else (path, "")


def _absolute(path: str, folder: Path) -> str:
    is_plug_in = is_python_file(split_strategy(path)[0])
    return absolute_strategy(path, folder) if is_plug_in else str(beside(path, folder))


def _read_entry_table(file: Path) -> Table:
    with located(file):
        given = parse_toml(decode_config(file, read_content(file))[0])
        table = {fold(key): value for key, value in given.items()}
        for key in table.keys() - _ENTRY_KEYS:
            raise unknown("Unknown key {name!r}.", key, _ENTRY_KEYS)
    return table
