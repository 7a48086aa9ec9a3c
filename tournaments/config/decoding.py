"""Turns a config file's bytes into text, however an editor saved it."""

import io
import logging
from pathlib import Path

from cardhall.engine import BadInput
from cardhall.tournaments.storage.paths import SHIPPED, saved_file
from cardhall.tournaments.storage.reading import reading, too_long

MAX_CHARACTERS = 500_000
_MAX_BYTES = 4 * MAX_CHARACTERS + 3
_ENCODINGS = ("utf-8", "windows-1252", "utf-16le", "utf-16be")

logging.getLogger("bs4").setLevel(logging.ERROR)  # bs4 would log a warning for an empty file


def read_content(path: Path) -> bytes:
    with reading(), path.open("rb") as file:
        return file.read(_MAX_BYTES + 1)


def decode_config(path: Path, content: bytes) -> tuple[str, str]:
    """Returns the text of the file at `path`, with plain line ends, and its encoding."""
    if len(content) > _MAX_BYTES:
        raise too_long(MAX_CHARACTERS)
    if path in (SHIPPED, saved_file()):  # Cardhall wrote these itself
        with reading():
            text, encoding = content.decode("utf-8-sig"), "utf-8"
    else:
        text, encoding = _decode(content)
    text = io.StringIO(text, newline=None).read()
    if len(text) > MAX_CHARACTERS:
        raise too_long(MAX_CHARACTERS)
    return text, encoding


def _decode(content: bytes) -> tuple[str, str]:
    from bs4.dammit import UnicodeDammit  # noqa: PLC0415 (its import takes a tenth of a second)

    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text, encoding = decoded.unicode_markup or "", str(decoded.original_encoding)
    is_garbled = decoded.contains_replacement_characters or "\0" in text
    if text and (is_garbled or encoding not in _ENCODINGS):
        raise BadInput(
            "This is not text in UTF-8, in Windows-1252, or in UTF-16 with a byte-order mark. "
            "Save it as UTF-8."
        )
    return text, encoding
