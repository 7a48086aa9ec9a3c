"""TOML as people type it: reading it, saying what is wrong with it, and finding a key's line."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardhall.engine import BadInput
from cardhall.engine.core.errors import explained, located
from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.storage.reading import read_config_text
from cardhall.tournaments.storage.values import Keys

MAX_NESTING = 50
_SLIPS = {
    "[“”‘’„]": N_("Use straight quotes, not curly ones."),
    "\u00a0": N_("The line has a non-breaking space; use a plain one."),
    r"=\s*[-+]?\d*,\d": N_("Write a number with a point, and no comma: 0.5, or 1000."),
    "=\\s*[−–]": N_("Use a plain minus sign."),
    r"=\s*(True|False|TRUE|FALSE)\b": N_("Write true and false in lower case."),
    r'"[^"]*\\': N_("Write a path with / instead of \\, or put it in single quotes."),
    r"=\s*(?!(?i:true|false)\b)[^\W\d]": N_("Put text in quotes."),
}
_HEADER = re.compile(r"^[ \t]*\[([^\[\]\n#'\"]+)\]", re.MULTILINE)
_DOT_IN_KEY = re.compile(r"""[\w"'-]\s?\.\s?(?=[\w"'-])""")


def parse_toml(text: str) -> dict[str, Any]:
    # The parser takes a time that grows with the square of a key's parts.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.count(".") > MAX_NESTING and len(_DOT_IN_KEY.findall(line)) > MAX_NESTING:
            raise BadInput(
                "line {number}: This is nested more than {most} deep.",
                number=number,
                most=MAX_NESTING,
            )
    text = _HEADER.sub(_quote_accents, text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadInput("This is nested more than {most} deep.", most=MAX_NESTING) from None
    except ValueError as error:
        invalid = Message("This is not valid TOML: {why}.", why=str(error))
        raise explained(invalid, *_advice(text, error)) from error


def lines_of_keys(text: str) -> dict[Keys, int]:
    """The line of each table and key that starts one. Keys in an inline table are not listed."""
    found: dict[Keys, int] = {}
    table: Keys = ()
    for number, line in enumerate(text.split("\n"), start=1):
        key, equals, _ = line.partition("=")
        with suppress(BadInput):
            if line.lstrip().startswith("["):
                table = _path(parse_toml(line))
                found.setdefault(table, number)
            elif equals and (path := _path(parse_toml(f"{key}= 0"))):
                found.setdefault(table + path, number)
    return found


def _path(table: object) -> Keys:
    if not isinstance(table, dict) or not table:
        return ()
    [(key, inner)] = table.items()
    return key, *_path(inner)


def _quote_accents(header: re.Match[str]) -> str:
    """TOML wants `[bots."Zoë"]`, but `[bots.Zoë]` can mean nothing else."""
    if header[1].isascii() or re.search("[“”‘’„\u00a0]", header[1]):
        return header[0]
    return "[" + ".".join(f"'{part.strip()}'" for part in header[1].split(".")) + "]"


def _advice(text: str, error: ValueError) -> list[Message]:
    lines = text.split("\n")
    at = re.search(r"at line (\d+),", str(error))
    line = lines[int(at[1]) - 1] if at else lines[-1]
    tips = [Message(tip) for slip, tip in _SLIPS.items() if re.search(slip, line[:1000])]
    template = N_("The line is {line!r}.") if at else N_("The last line, {number}, is {line!r}.")
    return [Message(template, line=line.strip()[:80], number=len(lines)), *tips[:1]]


def read_toml(path: Path) -> dict[str, Any]:
    text = read_config_text(path)
    with located(str(path)):
        return parse_toml(text)
