"""The secrets that let people in: the code of a table, and the token that identifies a guest."""

import re
import secrets

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
"""The 32 characters of a secret.

The letters i, l and o are left out, so that they can be read as the digits that they resemble.
"""
_LOOK_ALIKES = str.maketrans("ilo", "110", "- ")


def new_code() -> str:
    """Makes a table's code of 60 random bits, such as `7kq2-m9xd-40bw`."""
    return "-".join(_random_characters(4) for _ in range(3))


def new_token() -> str:
    """Makes a guest's token of 80 random bits."""
    return _random_characters(16)


def is_code(text: str) -> bool:
    return bool(re.fullmatch("-".join([f"[{_ALPHABET}]{{4}}"] * 3), text))


def is_token(text: str) -> bool:
    return bool(re.fullmatch(f"[{_ALPHABET}]{{16}}", text))


def matches(given: str, secret: str) -> bool:
    """Compares a typed secret with the real one, in constant time.

    It ignores case, dashes, spaces and look-alike letters, since a code may have been read aloud.
    """
    one, other = (text.lower().translate(_LOOK_ALIKES) for text in (given, secret))
    return secrets.compare_digest(one.encode(errors="replace"), other.encode())


def _random_characters(count: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(count))
