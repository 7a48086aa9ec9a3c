"""Lines of a game's story, and lists."""

from collections.abc import Iterable
from typing import NamedTuple

from cardhall.tui.text.language import _


class Line(NamedTuple):
    """A sentence of the game's story. A loud one is shown so that nobody misses it."""

    text: str
    loud: bool = False


def all_of(items: Iterable[str]) -> str:
    *rest, last = items
    return _("{list} and {last}", list=", ".join(rest), last=last) if rest else last


def one_of(items: Iterable[str]) -> str:
    *rest, last = items
    return _("{list} or {last}", list=", ".join(rest), last=last) if rest else last


def dotted(*parts: str) -> str:
    """A heading of parts that each stand by themselves. Empty ones are left out."""
    return " · ".join(filter(None, parts))
