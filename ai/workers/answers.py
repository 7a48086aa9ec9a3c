"""Converts what a bot answers to notation, and explains why the rules refuse it."""

import reprlib
from contextlib import suppress

from cardhall.ai.workers.failure import BotFailed
from cardhall.engine import Action
from cardhall.engine.core.errors import IllegalAction

_LONGEST_NOTATION = 1000


def illegal(seat: int, notation: str, refusal: IllegalAction, seconds: float = 0.0) -> BotFailed:
    """Makes the failure of a bot whose answer the rules have refused."""
    return BotFailed(seat, "illegal", why_refused(notation, refusal), seconds)


def why_refused(notation: str, refusal: IllegalAction) -> str:
    """Explains to a bot's author why an answer, as `notation_of` wrote it, was refused."""
    if notation == notation_of(None):
        return "choose returned None instead of an action."
    return f"{notation}: {refusal}"


def notation_of(answer: object) -> str:
    """Converts a bot's answer, an action or its text, to notation.

    Any other answer gives a text that no game accepts.
    """
    with suppress(Exception):  # str() can fail, such as for an action whose row is out of range
        if isinstance(answer, Action | str):
            return " ".join(str(answer).split())[:_LONGEST_NOTATION]
    return f"<{reprlib.repr(answer)}>"
