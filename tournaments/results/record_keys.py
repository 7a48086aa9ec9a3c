"""The keys that a tournament adds to a record."""

from dataclasses import dataclass
from typing import Self

from cardhall.engine import Record
from cardhall.engine.core.fields import Fields, list_of
from cardhall.engine.core.messages import N_
from cardhall.tournaments.scheduling.schedule import Fixture


@dataclass(frozen=True)
class Labels:
    """Where a game belongs in its tournament."""

    id: str
    round: int
    deal: int
    rotation: int
    entrants: list[int]
    """By seat."""

    @classmethod
    def of(cls, game: Fixture) -> Self:
        return cls(game.id, game.round, game.deal, game.rotation, list(game.entrants))

    @classmethod
    def read(cls, record: Record) -> Self:
        fields, seats = Fields(record.extra, N_("The record")), len(record.players)
        return cls(
            id=game_id(record),
            round=fields.count("round", 0),
            deal=fields.count("deal"),
            rotation=fields.count("rotation", most=seats - 1),
            entrants=fields.each("entrants", int, seats),
        )


@dataclass(frozen=True)
class Clocks:
    """By seat, how often and how long its bot thought."""

    decisions: list[int]
    turn_ms: list[list[float]]

    @classmethod
    def at_zero(cls, seats: int) -> Self:
        return cls([0] * seats, [[] for _ in range(seats)])

    @classmethod
    def read(cls, record: Record) -> Self:
        fields, seats = Fields(record.extra, N_("The record")), len(record.players)
        turns = [list_of(each, float, "'turn_ms'") for each in fields.each("turn_ms", list, seats)]
        return cls(fields.each("decisions", int, seats), turns)


def game_id(record: Record) -> str:
    """Empty for a record that has none."""
    return str(record.extra.get("id", ""))


def output_of(record: Record, seat: int) -> str:
    """The end of what that seat's bot printed."""
    output = record.extra.get("output")
    return str(output[seat]) if isinstance(output, list) and seat < len(output) else ""


def traceback_of(record: Record) -> str:
    """Where the bot was when it forfeited. Empty for a game that was played to its end."""
    return str(record.extra.get("traceback", ""))


def ending_of(record: Record) -> str:
    """The game's word for how it ended. Empty for a forfeit, and in older records."""
    return str(record.extra.get("ending", ""))
