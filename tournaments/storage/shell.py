"""Writes commands for the user to copy, quoted for the usual shells of this system."""

import re
import shlex
import sys
from collections.abc import Iterable


def quote(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    # Both cmd.exe and PowerShell understand double quotes, and neither minds a backslash.
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    return '"{}"'.format(re.sub(r"(\\+)$", r"\1\1", word).replace('"', '""'))


def join(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))
