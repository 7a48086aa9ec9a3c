"""Parses and writes the name of a bot with changed parameters, such as `master:samples=4`.

No shell gives a meaning to the colon or the equals sign, and commas stay free for lists of bots.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

from cardhall.ai.programs.command import COMMAND_KEYS
from cardhall.ai.workers.spec import RESERVED
from cardhall.engine import BadInput

# A colon that no key follows belongs to a class or to a Windows drive, as in `my.py:Careful`.
_BEFORE_A_KEY = re.compile(r":(?=\w+=)")


class Variant(NamedTuple):
    """A word that names a bot, split into the bot and the values that it gives to parameters."""

    base: str
    values: Mapping[str, str]

    @classmethod
    def parse(cls, word: str) -> Self:
        """Splits a word. A plain name or path has no values."""
        base, *pairs = _BEFORE_A_KEY.split(word)
        values: dict[str, str] = {}
        for key, _, value in (pair.partition("=") for pair in pairs):
            # A name may come from somebody else's file, so it must not choose code or lift a guard.
            if key.lower() in (*RESERVED, *COMMAND_KEYS):
                raise BadInput("{name}: {key} is no parameter.", name=word, key=key)
            if key.lower() in map(str.lower, values):
                raise BadInput("{name} sets {key} twice.", name=word, key=key)
            values[key] = value
        return cls(base, values)

    def __str__(self) -> str:
        return ":".join([self.base, *(f"{key}={value}" for key, value in self.values.items())])

    def without_folders(self) -> "Variant":
        """Replaces the folders of each path among the values by dots, since names get exported."""
        short = {key: re.sub(r".*[/\\]", ".../", value) for key, value in self.values.items()}
        return Variant(self.base, short)


def base_of(word: str) -> str:
    """Returns a word without any values of parameters."""
    return _BEFORE_A_KEY.split(word)[0]
