"""What the players are called, and sentences about them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardhall.tui.text.language import Plural, _, ngettext

NO_NAME = "You"
"""What is stored for a person who has given no name. It never decides who "you" are."""


class Sentence(NamedTuple):
    """One thing to say about a seat, written out whole for each person that it can be."""

    you: str | Plural
    other: str | Plural
    """With a `{name}`."""
    to_you: str | Plural | None = None
    """Where a second seat, the `{other}`, is you."""


class PlayerNames:
    """By seat, told apart where they are equal. `you` is the seat of the one who reads."""

    def __init__(self, players: Sequence[str], you: int | None, *, hosted: bool = False) -> None:
        self.stored, self.you = tuple(players), you
        self.hosted = hosted
        """Whether others see the same table, on which "you" must then look as they see you."""
        shown = [
            _("Player") if name == NO_NAME and seat != you else shown_name(name)
            for seat, name in enumerate(players)
        ]
        self._names = [
            f"{name} {shown[: seat + 1].count(name)}" if shown.count(name) > 1 else name
            for seat, name in enumerate(shown)
        ]

    def __getitem__(self, seat: int) -> str:
        return self._names[seat]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def say(self, sentence: Sentence, seat: int, other: int | None = None, **values: Any) -> str:
        """A `Plural` goes by the value `count`."""
        template = sentence.you if seat == self.you else sentence.other
        if sentence.to_you and other == self.you != seat and other is not None:
            template = sentence.to_you
        values |= {"name": self[seat], "other": "" if other is None else self[other]}
        if isinstance(template, str):
            return _(template, **values)
        return ngettext(*template, values["count"], **values)


def shown_name(stored: str) -> str:
    return _("You") if stored == NO_NAME else printable(stored)


def stored_name(typed: str) -> str:
    return NO_NAME if typed.strip() in ("", _("You")) else typed.strip()


def printable(text: str) -> str:
    """A name from a file must not send control codes to the terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.replace("\r\n", "\n").expandtabs().split("\n")))
