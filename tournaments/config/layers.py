"""Reads one file of the config, called a layer, and normalises the letter case of its keys."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cardhall.engine.core.errors import BadInput, located
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.config.anchoring import absolute_strategy, make_program_folder_absolute
from cardhall.tournaments.config.decoding import decode_config, read_content
from cardhall.tournaments.config.toml_text import MAX_NESTING, lines_of_keys, parse_toml
from cardhall.tournaments.config.tournament import SECONDS, USUAL_MOVE_SECONDS
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tournaments.storage.values import Keys

FORMAT = 1
MAX_ENTRIES = 1000
Table = dict[str, Any]
NAMED = ("bots", "tournaments", "rivals")
"""The sections whose keys are names that users choose, and so keep their letter case."""


@dataclass(frozen=True, kw_only=True)
class ConfigSections(Section):
    format: int = key(values.whole, FORMAT)
    move_seconds: float = key(SECONDS, USUAL_MOVE_SECONDS)
    rules: dict[str, Table] = key(values.table_of(values.table), factory=dict)
    bots: dict[str, Table] = key(values.table_of(values.table), factory=dict)
    tournaments: dict[str, Table] = key(values.table_of(values.table), factory=dict)
    rivals: dict[str, Table] = key(values.table_of(values.table), factory=dict)
    display: Table = key(values.table, factory=dict)


def fold(name: str) -> str:
    """Normalises a name for comparing, by ignoring letter case and how accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


class Layer:
    """One parsed file of the config, with the problems that were found in its structure."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """Reads the file at `path`, or raises BadInput if it cannot be used at all.

        If `content` is given, it is read instead, so that a change can be tried before it is
        written.
        """
        self.path = path
        self.problems: list[tuple[Keys, BadInput]] = []
        """The errors in the file's structure, each with its keys. Those parts are not in `table`.
        """
        self.table: Table = {}
        with located(path):
            content = read_content(path) if content is None else content
            self._text, self.encoding = decode_config(path, content)
            self._normalise_keys(parse_toml(self._text), (), self.table)
            # This comes first, so that the keys of a newer format are not reported as unknown.
            Fields({"format": FORMAT} | self.table, N_("The config")).check_format(FORMAT)
        for keys, problem in ConfigSections.problems(self.table):
            self.problems.append((keys, problem))
            parent = self.table[keys[0]] if len(keys) > 1 else self.table
            del parent[keys[-1]]
        for section in NAMED:
            if len(self.table.get(section, ())) > MAX_ENTRIES:
                raise BadInput(
                    "{path}: A file holds at most {most:,} {section}.",
                    path=path,
                    most=MAX_ENTRIES,
                    section=section,
                )
        for bot in self.table.get("bots", {}).values():
            if isinstance(bot.get("strategy"), str):
                bot["strategy"] = absolute_strategy(bot["strategy"], path.parent)
            make_program_folder_absolute(bot, path.parent)

    def has(self, keys: Keys) -> bool:
        """Tells whether this file sets a value or a table at these keys."""
        return tuple(map(fold, keys)) in self._paths

    def drop(self, keys: Keys) -> None:
        """Removes the value at `keys`, which must be in lower case, along with its problems."""
        self.problems = [(at, error) for at, error in self.problems if tuple(map(fold, at)) != keys]
        for above, table in [((), self.table), *walk(self.table)]:
            if tuple(map(fold, above)) == keys[:-1] and isinstance(table, dict):
                for name in [name for name in table if fold(name) == keys[-1]]:
                    del table[name]
        vars(self).pop("_paths", None)  # clears the cached property

    def place(self, keys: Keys) -> object:
        """Returns the file and line of `keys` for a message, or of the nearest table above."""
        starts = (tuple(map(fold, keys[:length])) for length in range(len(keys), 0, -1))
        line = next((self._lines[start] for start in starts if start in self._lines), None)
        return Message("{path}: line {line}", path=self.path, line=line) if line else self.path

    @cached_property
    def _paths(self) -> set[Keys]:
        return {tuple(map(fold, keys)) for keys, _ in walk(self.table)}

    @cached_property
    def _lines(self) -> dict[Keys, int]:
        return {tuple(map(fold, keys)): line for keys, line in lines_of_keys(self._text).items()}

    def _normalise_keys(self, table: Table, above: Keys, into: Table) -> None:
        """Copies a table `into` another with its keys in lower case, except for users' names."""
        if len(above) > MAX_NESTING:
            raise BadInput("This is nested more than {most} deep.", most=MAX_NESTING)
        spelling = {fold(name): name for name in into}
        for given, value in table.items():
            is_name = len(above) == 1 and above[0] in NAMED
            name = unicodedata.normalize("NFC", given) if is_name else fold(given)
            name = spelling.setdefault(fold(given), name)
            if isinstance(value, dict) and isinstance(into.setdefault(name, {}), dict):
                self._normalise_keys(value, (*above, name), into[name])
            elif name in into:
                twice = BadInput("{given!r} is set twice: letter case is ignored.", given=given)
                self.problems.append(((*above, name), twice))
            else:
                into[name] = value


def read_layers(paths: Iterable[Path]) -> tuple[list[Layer], dict[Path, BadInput]]:
    """Reads config files, and returns the readable layers and the error of each other file."""
    layers, unreadable = [], {}
    for path in paths:
        try:
            layers.append(Layer(path))
        except BadInput as error:
            unreadable[path] = error
    return layers, unreadable


def walk(table: Table, above: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Yields every table and value inside `table`, each with the keys that lead to it."""
    for name, value in table.items():
        yield (*above, name), value
        if isinstance(value, dict):
            yield from walk(value, (*above, name))
