"""Describes a user's bot by its files, and by whether it is trusted."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePath

from cardhall.ai.entries.files import Files

OWN_FOLDER_FILES = ("bot.toml", "bot.py", "bot.js")
"""The names that the main file of a bot can have in a folder of its own. The first one wins."""
CODE_SUFFIXES = (".py", ".js")
"""The suffixes of the files that can be a bot by themselves."""


@dataclass(frozen=True)
class Scope:
    """The rules that decide which files belong to one bot, and how far it is trusted."""

    trusted: bool = False
    owns_folder: bool = False
    """Whether everything in the bot's folder is its own. Otherwise only the files that it names
    are."""
    is_submitted: bool = False
    """Whether the bot was found in a folder of entries. Its command may then come from anyone, and
    cannot add files from outside."""
    private: frozenset[Path] = frozenset()
    """Files and folders that never belong to a bot, such as Cardhall's saved games."""


@dataclass(frozen=True)
class Entry:
    """All the files of a plug-in or a program, as they were when the bot was first loaded."""

    folder: str
    """The folder that the bot's own files are in."""
    files: Files
    trusted: bool
    """Whether the bot runs without any guard, and with its real files instead of this copy."""
    interpreter: str | None = None
    """The installed program that a command of the user's names by its path, such as the Python of
    a virtual environment. It is not copied."""

    def checksums(self, but: Collection[str] = ()) -> list[tuple[str, str]]:
        """Lists each file's name and checksum, except for the names in `but`.

        The names are relative to the folder, so that moving the bot changes nothing.
        """
        named = {self._name(path): file.sha256 for path, file in self.files.by_path.items()}
        return sorted((name, sha256) for name, sha256 in named.items() if name not in but)

    def _name(self, path: str) -> str:
        file = PurePath(path)
        inside = file.is_relative_to(self.folder)
        return file.relative_to(self.folder).as_posix() if inside else f"../{file.name}"
