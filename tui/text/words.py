"""Talking about players and cards in plain English."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class Line(NamedTuple):
    """A sentence of the game's story. A loud one is shown so that nobody misses it."""

    text: str
    loud: bool = False


class PlayerNames:
    """The players' names by seat, told apart where they are equal, and who is "you"."""

    def __init__(self, players: Sequence[str], you: int | None) -> None:
        players = [printable(name) for name in players]
        self.you = players.index("You") if you is None and players.count("You") == 1 else you
        self.names = [
            f"{name} {players[: seat + 1].count(name)}" if players.count(name) > 1 else name
            for seat, name in enumerate(players)
        ]

    def __getitem__(self, seat: int) -> str:
        return self.names[seat]

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def does(self, seat: int, verb: str) -> str:
        """`You lay`, or `greedy lays`."""
        return f"You {verb}" if seat == self.you else f"{self.names[seat]} {verb}s"

    def whom(self, seat: int) -> str:
        return "you" if seat == self.you else self.names[seat]

    def whose(self, seat: int, *, first: bool = False) -> str:
        if seat == self.you:
            return "Your" if first else "your"
        return f"{self.names[seat]}'s"


def printable(text: str) -> str:
    """A name from a file must not send control codes to the terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final
