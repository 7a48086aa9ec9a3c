"""Converts what a bot answers to notation, and explains why the rules refuse it."""

import reprlib
from collections.abc import Sequence
from contextlib import suppress

from cardhall.ai.workers.failure import BotFailed
from cardhall.engine import Action
from cardhall.engine.core.errors import IllegalAction

MOST_ACTIONS = 100
"""The most actions that are taken from one answer. After those the bot is asked again."""
_LONGEST_NOTATION = 1000


def illegal(
    seat: int,
    notation: str,
    refusal: IllegalAction,
    seconds: float = 0.0,
    earlier: Sequence[str] = (),
) -> BotFailed:
    """Makes the failure of a bot whose answer the rules have refused."""
    return BotFailed(seat, "illegal", why_refused(notation, refusal, earlier), seconds)


def why_refused(notation: str, refusal: IllegalAction, earlier: Sequence[str] = ()) -> str:
    """Explains to a bot's author why an action, as `notation_of` wrote it, was refused.

    `earlier` has the actions that came before it in the same answer.
    """
    if earlier:
        return f"{notation}, which followed {', '.join(earlier)} in one answer: {refusal}"
    if notation == notation_of(None):
        return "choose returned None instead of an action."
    if notation.startswith("<"):
        return f"choose returned {notation}, which is neither an action nor a list of actions."
    return f"{notation}: {refusal}"


def notations_of(answer: object) -> list[str]:
    """Converts what `choose` has returned, one action or several, to a list that is never empty."""
    if isinstance(answer, list | tuple) and answer:
        return list(map(notation_of, answer[:MOST_ACTIONS]))
    return [notation_of(answer)]


def notation_of(answer: object) -> str:
    """Converts an action or its text to notation.

    Anything else gives a text that no game accepts.
    """
    with suppress(Exception):  # str() can fail, such as for an action whose row is out of range
        if isinstance(answer, Action | str):
            return " ".join(str(answer).split())[:_LONGEST_NOTATION]
    return f"<{reprlib.repr(answer)}>"
