"""The command line that starts an external program as a bot."""

import hashlib
import json
import os
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cardhall.engine import BadInput
from cardhall.engine.core.fields import typed

PROGRAM = "program"
"""The value of `strategy` in the config for a bot that is an external program."""
COMMAND_KEYS = ("command", "folder")
"""The keys of a program's `[bots.NAME]` table that say how to start it, and are not parameters."""


@dataclass(frozen=True)
class Command:
    """The words of a program's command line, and the folder to run it in."""

    words: tuple[str, ...]
    folder: str

    @classmethod
    def read(cls, table: Mapping[str, object]) -> Self:
        words = table.get("command")
        if not (
            isinstance(words, list | tuple)
            and words
            and all(isinstance(word, str) and "\0" not in word for word in words)
        ):
            raise BadInput(
                'A program needs a command, as a list such as ["node", "bot.js"], not {given}.',
                given=reprlib.repr(words),
            )
        folder = typed(table.get("folder", "."), str, "folder")
        return cls(tuple(words), os.path.abspath(folder))  # noqa: PTH100 (the Path method can raise)

    def table(self) -> dict[str, object]:
        return {"command": list(self.words), "folder": self.folder}

    def fingerprint(self) -> str:
        """Returns a text that identifies the program's code, wherever its folder is.

        It has the command's words, with a checksum in place of each word that names a file.
        """
        return json.dumps([_digest(Path(self.folder, word)) or word for word in self.words])


def _digest(path: Path) -> str | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:  # such as a word that is too long to be a file's name
        return None
