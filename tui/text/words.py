"""Lines of a game's story, and lists."""

from collections.abc import Iterable
from typing import NamedTuple

from cardhall.tui.text.language import _

DOT = " · "


class StoryLine(NamedTuple):
    """A sentence of the game's story."""

    text: str
    loud: bool = False
    """Whether it must be told even where room is short."""
    victim: int | None = None
    """The seat that it was an attack on."""
    merit: int = 0
    """How good a moment it was, beside others of the same game."""
    speaker: int | None = None
    """The seat whose remark it is."""


def all_of(items: Iterable[str]) -> str:
    *rest, last = items
    return _("{list} and {last}", list=", ".join(rest), last=last) if rest else last


def one_of(items: Iterable[str]) -> str:
    *rest, last = items
    return _("{list} or {last}", list=", ".join(rest), last=last) if rest else last


def dotted(*parts: str) -> str:
    """A heading of parts that each stand by themselves. Empty ones are left out."""
    return DOT.join(filter(None, parts))


def with_key(label: str, key: str) -> str:
    """A button's key stands beside a label that does not contain it."""
    return label if key in label.lower() else f"{label} ({key})"


def place_of_key(label: str, key: str) -> int:
    """A capital is the likelier meaning: the A of "Take from A". It is -1 if there is none."""
    return label.rfind(key.upper()) if key.upper() in label else label.find(key)
