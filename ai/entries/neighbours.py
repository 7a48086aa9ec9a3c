"""Lists the files beside a bot that may become part of it.

A bot chooses the names that it asks for. So no name may lead to another entry, to a tournament's
seeds, to Cardhall's data, or out of the bot's folder.
"""

import os
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path, PurePath

from cardhall.ai.entries.entry import OWN_FOLDER_FILES, Scope

_TOURNAMENT_FILES = ("tournament.json", "games.jsonl")
_MARKS_OF_OTHER_FOLDERS = (*_TOURNAMENT_FILES, "tuning.json", "pyvenv.cfg")
"""The files by which a tournament's folder, a tuning's and a virtual environment are known."""
_LITTER = ("__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini")


class Neighbours:
    """The files and subfolders of the folder that a bot is in."""

    def __init__(self, folder: Path, scope: Scope) -> None:
        self._folder, self._scope = folder, scope

    def all_files(self) -> Iterator[Path]:
        return self._files_in(self._folder)

    def named(self, text: str) -> Iterator[Path]:
        """Yields the file, or the files of the subfolder, that a relative path names.

        The path may have `*` in it. A text that names nothing yields nothing.
        """
        parts = PurePath(text).parts
        found = self._matches(self._top_level, parts[0]) if parts else []
        for part in parts[1:]:
            found = [path for above in found for path in self._matches(self._inside(above), part)]
        for path in found:
            yield from self._files_in(path) if path.is_dir() else [path]

    @cached_property
    def _top_level(self) -> dict[str, Path]:
        return self._inside(self._folder)

    def _matches(self, paths: dict[str, Path], pattern: str) -> list[Path]:
        if "*" not in pattern:
            return [paths[pattern]] if pattern in paths else []
        return [path for name, path in paths.items() if fnmatchcase(name, pattern)]

    def _files_in(self, folder: Path) -> Iterator[Path]:
        waiting = [folder]
        while waiting:
            for path in self._inside(waiting.pop()).values():
                if path.is_dir():
                    waiting.append(path)
                else:
                    yield path

    def _inside(self, folder: Path) -> dict[str, Path]:
        """Returns the files and subfolders of a folder that a bot may have, by name."""
        return {name: folder / name for name in _names_in(folder) if self._may_have(folder / name)}

    def _may_have(self, path: Path) -> bool:
        if is_litter(path) or path.name in _TOURNAMENT_FILES or path in self._scope.private:
            return False
        if os.path.islink(path):  # noqa: PTH114 (the Path method can raise)
            target = Path(os.path.realpath(path))
            return self._scope.owns_folder and self._is_own_file(target)
        if os.path.isdir(path):  # noqa: PTH112 (the Path method can raise)
            marks = _MARKS_OF_OTHER_FOLDERS + (() if self._scope.owns_folder else OWN_FOLDER_FILES)
            return not any(name.lower() in marks for name in _names_in(path))
        return os.path.isfile(path)  # noqa: PTH113 (a pipe or a device might never end)

    def _is_own_file(self, target: Path) -> bool:
        if not (target.is_relative_to(self._folder) and os.path.isfile(target)):  # noqa: PTH113
            return False
        below = [path for path in (target, *target.parents) if self._folder in path.parents]
        return all(map(self._may_have, below))


def is_litter(path: Path) -> bool:
    """Tells whether a file is hidden, or was left behind by an operating system or by Python."""
    return path.name.startswith(".") or path.name in _LITTER


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return []
