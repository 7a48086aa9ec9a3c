"""The players' names as they are shown, and sentences that address one player as "you"."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardhall.tui.text.language import Plural, _, ngettext, pgettext

NO_NAME = "You"
"""The name that is stored for a person who has given none. Do not use it to find the person at the
screen, who is identified only by a seat."""
HOST_NAME = "Host"
"""The stored name of a host who has not chosen one."""


class Sentence(NamedTuple):
    """A message about a player, with a separate wording for when that player is the reader.

    Each wording is a whole sentence, because other languages change more than the pronoun.
    """

    you: str | Plural
    """The wording for when the player is the reader, as in "You passed"."""
    other: str | Plural
    """The wording for any other player, as in "{name} passed"."""
    to_you: str | Plural | None = None
    """The wording for when another player does something to the reader, if that can happen."""


class PlayerNames:
    """The names to show for the players at a table, indexed by seat.

    Players who have the same name are numbered, as in "greedy 1" and "greedy 2".
    """

    def __init__(
        self, players: Sequence[str], you: int | None, *, portraits: Mapping[str, str] | None = None
    ) -> None:
        self.stored = tuple(players)
        """The names as the game's record has them, neither translated nor numbered."""
        self.you = you
        """The seat of the person who reads the screen, or None if no one seat is theirs."""
        self.portraits = portraits or {}
        """The animal of each person by name, if several screens must show the same portraits."""
        self.owner = None if portraits else you
        """The seat that has the portrait of this computer's owner, whatever its name is."""
        shown = [
            _("Player") if name == NO_NAME and seat != you else shown_name(name)
            for seat, name in enumerate(players)
        ]
        self._names = []
        for seat, name in enumerate(shown):
            number = shown[:seat].count(name) + 1
            self._names.append(f"{name} {number}" if shown.count(name) > 1 else name)

    def seen_from(self, seat: int) -> "PlayerNames":
        """Returns the names for a reader who steps into a seat. Everyone keeps their portrait."""
        names = PlayerNames(self.stored, seat, portraits=self.portraits)
        names.owner = self.owner
        return names

    def __getitem__(self, seat: int) -> str:
        return self._names[seat]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def say(self, sentence: Sentence, seat: int, other: int | None = None, **values: Any) -> str:
        """Translates a sentence about the player in `seat`, in the wording that suits the reader.

        The name of that player fills `{name}`, and the name in the seat `other` fills `{other}`.
        If the wording has a singular and a plural, the value `count` chooses between them.
        """
        if seat == self.you:
            template = sentence.you
        elif sentence.to_you and other is not None and other == self.you:
            template = sentence.to_you
        else:
            template = sentence.other
        values |= {"name": self[seat], "other": "" if other is None else self[other]}
        if isinstance(template, str):
            return _(template, **values)
        return ngettext(*template, values["count"], **values)


def shown_name(stored: str) -> str:
    """Converts a stored name for the screen, and translates the names that Cardhall gives."""
    given = {
        NO_NAME: _("You"),
        HOST_NAME: _("Host"),
        "easy": pgettext("a bot's name", "easy"),
        "medium": pgettext("a bot's name", "medium"),
        "hard": pgettext("a bot's name", "hard"),
        "master": pgettext("a bot's name", "master"),
        "grandmaster": pgettext("a bot's name", "grandmaster"),
    }
    return given.get(stored) or printable(stored)


def stored_name(typed: str) -> str:
    """Converts a typed name for storing. An empty name, or "You" translated, becomes `NO_NAME`."""
    return NO_NAME if typed.strip() in ("", _("You")) else typed.strip()


def printable(text: str) -> str:
    """Replaces unprintable characters with "?", so that a text cannot control the terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)


def printable_lines(text: str) -> str:
    """Replaces unprintable characters with "?", but keeps line breaks and expands tabs."""
    return "\n".join(map(printable, text.replace("\r\n", "\n").expandtabs().split("\n")))
