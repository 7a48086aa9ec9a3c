"""From a config file's bytes to its text, however an editor saved it."""

import io
from pathlib import Path

import charset_normalizer

from cardhall.engine import BadInput
from cardhall.tournaments.storage.reading import reading, too_long

MAX_CHARACTERS = 500_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_content(path: Path) -> bytes:
    with reading(), path.open("rb") as file:
        return file.read(4 * MAX_CHARACTERS + 4)


def decode_config(content: bytes) -> tuple[str, str]:
    """The text, with plain line ends, and the name of its encoding."""
    if len(content) > 4 * MAX_CHARACTERS + 3:
        raise too_long(MAX_CHARACTERS)
    best = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if best is None:
        raise BadInput("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    text = io.StringIO(str(best).removeprefix("\ufeff"), newline=None).read()
    if len(text) > MAX_CHARACTERS:
        raise too_long(MAX_CHARACTERS)
    return text, best.encoding
