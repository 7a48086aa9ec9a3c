"""Parses and writes the name of a bot with changed parameters, such as `master:samples=4`.

No shell gives a meaning to the colon or the equals sign, and commas stay free for lists of bots.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from cardhall.ai.programs.command import COMMAND_KEYS
from cardhall.ai.workers.spec import RESERVED
from cardhall.engine import BadInput

# A colon that no key follows belongs to a class or to a Windows drive, as in `my.py:Careful`.
_BEFORE_A_KEY = re.compile(r":(?=\w+=)")
_SLASH = re.compile(r"[/\\]")
_LEADS_OUT = re.compile(r"(|~\w*|\.\.|[A-Za-z]:)[/\\]")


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
            if key.lower() in values:
                raise BadInput("{name} sets {key} twice.", name=word, key=key)
            if re.search(r",\w+=", value):
                raise misspelt(word)
            values[key.lower()] = value
        return cls(base, values)

    def __str__(self) -> str:
        return ":".join([self.base, *(f"{key}={value}" for key, value in self.values.items())])

    def names(self) -> Iterator[str]:
        """Yields ever longer names for this variant, of which the last is unique.

        Names get exported, so a path that leads out of the current folder loses its first parts.
        """
        values = sorted(self.values.items())
        for parts in range(1, max(len(_SLASH.split(value)) for _, value in values) + 1):
            yield str(Variant(self.base, {key: _end_of(value, parts) for key, value in values}))


def _end_of(value: str, parts: int) -> str:
    """Cuts a path that leads out of the current folder to its last parts. Other values stay."""
    found = _SLASH.split(value)
    is_shortened = _LEADS_OUT.match(value) and len(found) > parts
    return "/".join(["...", *found[-parts:]]) if is_shortened else value


def base_of(word: str) -> str:
    """Returns a word without any values of parameters."""
    return _BEFORE_A_KEY.split(word)[0]


def misspelt(word: str) -> BadInput:
    """Makes the error for a word that has values, but not in the way that a variant has them."""
    return BadInput(
        "Unknown bot {name!r}. Put a colon before each parameter, as in "
        "master:samples=4:max_nodes=100.",
        name=word,
    )
