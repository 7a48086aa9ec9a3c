"""The secrets that let people in: a table's code, and each guest's token."""

import re
import secrets

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
"""Five bits each. There is no i, l or o, so those can stand for the digits that they resemble."""
_LOOK_ALIKES = str.maketrans("ilo", "110", "- ")


def new_code() -> str:
    """60 bits, as in `7kq2-m9xd-40bw`."""
    return "-".join(_random_characters(4) for _ in range(3))


def new_token() -> str:
    """80 bits."""
    return _random_characters(16)


def is_code(text: str) -> bool:
    return bool(re.fullmatch("-".join([f"[{_ALPHABET}]{{4}}"] * 3), text))


def is_token(text: str) -> bool:
    return bool(re.fullmatch(f"[{_ALPHABET}]{{16}}", text))


def matches(given: str, secret: str) -> bool:
    """However it was taken down by ear, and in a time that tells nothing of the secret."""
    one, other = (text.lower().translate(_LOOK_ALIKES) for text in (given, secret))
    return secrets.compare_digest(one.encode(errors="replace"), other.encode())


def _random_characters(count: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(count))
