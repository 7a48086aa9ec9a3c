"""Parses TOML that people have typed, explains their mistakes, and finds the line of a key."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from cardhall.engine import BadInput
from cardhall.engine.core.errors import explained
from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.storage.values import Keys

MAX_NESTING = 50
_COMMON_MISTAKES = {
    "[“”‘’„]": N_("Use straight quotes, not curly ones."),
    "\u00a0": N_("The line has a non-breaking space; use a plain one."),
    r"=\s*[-+]?\d*,\d": N_("Write a number with a point, and no comma: 0.5, or 1000."),
    "=\\s*[−–]": N_("Use a plain minus sign."),
    r"=\s*(True|False|TRUE|FALSE)\b": N_("Write true and false in lower case."),
    r'"[^"]*\\': N_("Write a path with / instead of \\, or put it in single quotes."),
    r"=\s*(?!(?i:true|false)\b)[^\W\d]": N_("Put text in quotes."),
}
"""Patterns for common mistakes in a line of TOML, each with the advice to give."""
# Each alternative also matches an unclosed string, which keeps the search linear in invalid text.
_STRING_OR_COMMENT = (
    r'"{3}(?:[^"\\]|\\[\s\S]?|"(?!""))*+"{0,5}'
    r"|'{3}(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_HEADER = re.compile(rf"{_STRING_OR_COMMENT}|^[ \t]*+\[(?P<keys>[^\[\]\n#'\"]+)\]", re.MULTILINE)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING + 1}}}")
_LARGEST_BITS = 1000


def parse_toml(text: str) -> dict[str, Any]:
    # Refuse a deeply dotted key first, since the parser takes quadratic time in its parts.
    if deep := _DEEP_KEY.search(bare := _without_strings(text)):
        line = bare.count("\n", 0, deep.start()) + 1
        raise BadInput(
            "line {line}: This is nested more than {most} deep.", line=line, most=MAX_NESTING
        )
    text = _HEADER.sub(_quote_accents, text)
    try:
        table = tomllib.loads(text)
        _check_numbers(table)
    except RecursionError:
        raise BadInput("This is nested more than {most} deep.", most=MAX_NESTING) from None
    except BadInput:
        raise
    except ValueError as error:
        invalid = Message("This is not valid TOML: {why}.", why=str(error))
        raise explained(invalid, *_advice(text, error)) from error
    return table


def _without_strings(text: str) -> str:
    """Replaces each string and comment by one letter, and keeps all line numbers as they are."""
    return re.sub(_STRING_OR_COMMENT, lambda found: "s" + "\n" * found[0].count("\n"), text)


def _check_numbers(value: object, key: str = "") -> None:
    """Raises BadInput for a huge integer anywhere in `value`, which Python could not even print."""
    if isinstance(value, int) and value.bit_length() > _LARGEST_BITS:
        raise BadInput("The number at {key!r} is too large.", key=key)
    if isinstance(value, dict):
        for name, inner in value.items():
            _check_numbers(inner, name)
    elif isinstance(value, list):
        for item in value:
            _check_numbers(item, key)


def lines_of_keys(text: str) -> dict[Keys, int]:
    """Returns the line number of each table and key. Keys in an inline table are not listed."""
    found: dict[Keys, int] = {}
    table: Keys = ()
    lines = zip(text.split("\n"), _without_strings(text).split("\n"), strict=True)
    for number, (line, bare) in enumerate(lines, start=1):
        if not bare.strip():  # inside a string of several lines
            continue
        key, equals, _ = line.partition("=")
        with suppress(BadInput):
            if line.lstrip().startswith("["):
                table = _path(parse_toml(line))
                found.setdefault(table, number)
            elif equals and (path := _path(parse_toml(f"{key}= 0"))):
                found.setdefault(table + path, number)
    for keys, number in list(found.items()):
        for length in range(1, len(keys)):  # `[a.b]` also starts the table `a`
            found.setdefault(keys[:length], number)
    return found


def _path(table: object) -> Keys:
    """Returns the keys that lead down through nested tables, each of which has one key."""
    if not isinstance(table, dict) or not table:
        return ()
    [(key, inner)] = table.items()
    return key, *_path(inner)


def _quote_accents(header: re.Match[str]) -> str:
    """Quotes the keys of a table header that has accents, so that `[bots.Zoë]` can be read.

    TOML requires `[bots."Zoë"]`, so this changes no valid file. Strings and comments match the
    pattern only in order to be left as they are.
    """
    keys = header["keys"] or ""
    if keys.isascii() or re.search("[“”‘’„\u00a0]", keys):
        return header[0]
    return "[" + ".".join(f"'{part.strip()}'" for part in keys.split(".")) + "]"


def _advice(text: str, error: ValueError) -> list[Message]:
    """Returns sentences that quote the line of a TOML error, and name the likely mistake."""
    lines = text.split("\n")
    at = re.search(r"at line (\d+),", str(error))
    line = lines[int(at[1]) - 1] if at else lines[-1]
    tips = [
        Message(tip) for mistake, tip in _COMMON_MISTAKES.items() if re.search(mistake, line[:1000])
    ]
    template = N_("The line is {line!r}.") if at else N_("The last line, {number}, is {line!r}.")
    return [Message(template, line=line.strip()[:80], number=len(lines)), *tips[:1]]
