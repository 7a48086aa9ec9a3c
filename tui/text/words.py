"""Small building blocks of text: a sentence of a game's story, lists, and button labels."""

from collections.abc import Iterable
from typing import NamedTuple

from cardhall.tui.text.language import _, ngettext

DOT = " · "


class StoryLine(NamedTuple):
    """A sentence that tells the player what has happened, with hints on how to show it."""

    text: str
    loud: bool = False
    """Whether the sentence is important, so that it is emphasised and the last to be left out."""
    victim: int | None = None
    """The seat that was attacked, if the sentence is about an attack."""
    merit: int = 0
    """A score by which the result screen picks a game's best moments. 0 means no highlight."""
    speaker: int | None = None
    """The seat of the rival who says the sentence, if it is a rival's remark."""
    gist: str = ""
    """If the sentence joins several deeds, a sentence with only the most important of them."""

    @property
    def key(self) -> str:
        """The words that stay the same while further deeds of the turn are joined to the line."""
        return self.gist or self.text


def all_of(items: Iterable[str]) -> str:
    """Joins one or more items as "A, B and C", in the reader's language."""
    *rest, last = items
    return _("{list} and {last}", list=", ".join(rest), last=last) if rest else last


def one_of(items: Iterable[str]) -> str:
    """Joins one or more items as "A, B or C", in the reader's language."""
    *rest, last = items
    return _("{list} or {last}", list=", ".join(rest), last=last) if rest else last


def dotted(*parts: str) -> str:
    """Joins the parts of a heading with dots, as in "Primo · casual", and skips empty parts."""
    return DOT.join(filter(None, parts))


def tell_record(wins: int, games: int) -> str:
    """Puts a record into words, such as "1 win, 2 losses"."""
    return _(
        "{wins}, {losses}",
        wins=ngettext("{count} win", "{count} wins", wins),
        losses=ngettext("{count} loss", "{count} losses", games - wins),
    )


def with_key(label: str, key: str) -> str:
    """Adds a button's shortcut key to a label that lacks that letter, as in "Redo (y)"."""
    return label if key in label.lower() else f"{label} ({key})"


def place_of_key(label: str, key: str) -> int:
    """Returns the index of the letter to underline as a button's shortcut key, or -1 if none.

    A capital is preferred, so that the key `a` marks the last letter of "Take from A".
    """
    return label.rfind(key.upper()) if key.upper() in label else label.find(key)
