"""Reads and writes the keys that a tournament adds to a game's record."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Self

from cardhall.engine import Record
from cardhall.engine.core.fields import Fields, list_of
from cardhall.engine.core.messages import N_
from cardhall.engine.records import Fault
from cardhall.tournaments.scheduling.schedule import Fixture


@dataclass(frozen=True)
class Labels:
    """The keys of a record that say where its game belongs in a tournament."""

    id: str
    round: int
    deal: int
    rotation: int
    entrants: list[int]
    """The entrant in each seat, by the numbers that the log uses."""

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
    """The keys of a record that say how often and how long each seat's bot thought."""

    decisions: list[int]
    turn_ms: list[list[float]]

    @classmethod
    def at_zero(cls, seats: int) -> Self:
        return cls([0] * seats, [[] for _ in range(seats)])

    @classmethod
    def read(cls, record: Record) -> Self:
        fields, seats = Fields(record.extra, N_("The record")), len(record.players)
        turns = [
            list_of(times, float, "'turn_ms'") for times in fields.each("turn_ms", list, seats)
        ]
        return cls(fields.each("decisions", int, seats), turns)


def game_id(record: Record) -> str:
    """Returns the id of a tournament's game, or an empty text for a record that has none."""
    return str(record.extra.get("id", ""))


def output_of(record: Record, seat: int) -> str:
    """Returns the last part of what the bot in a seat printed during the game."""
    output = record.extra.get("output")
    return str(output[seat]) if isinstance(output, list) and seat < len(output) else ""


def traceback_of(record: Record, seat: int) -> str:
    """Returns the traceback of a seat's forfeit, or an empty text if it did not forfeit."""
    stored = [record.extra, *record.extra.get("later_faults", ())] if record.faults else []
    by_seat = {fault.seat: keys for fault, keys in zip(record.faults, stored, strict=True)}
    return str(by_seat.get(seat, {}).get("traceback", ""))


def fault_keys(forfeits: Sequence[tuple[Fault, str]]) -> dict[str, object]:
    """Returns the keys that store a game's forfeits, each of which comes with its traceback."""
    if not forfeits:
        return {}
    (first, trace), *later = forfeits
    more = [asdict(fault) | {"traceback": trace} for fault, trace in later]
    return {"fault": asdict(first), "traceback": trace} | ({"later_faults": more} if more else {})


def guards_of(record: Record, seat: int) -> frozenset[str] | None:
    """Returns the guards that were on for the plug-in or program in a seat.

    It is None for a built-in bot, and for a game from before there were guards.
    """
    guards = record.extra.get("guards")
    own = guards[seat] if isinstance(guards, list) and seat < len(guards) else None
    return frozenset(map(str, own)) if isinstance(own, list) else None


def queued_steps(record: Record) -> frozenset[int]:
    """Returns the steps whose action a bot gave in the same answer as the action before it."""
    return frozenset(list_of(record.extra.get("queued", []), int, "'queued'"))


def ending_of(record: Record) -> str:
    """Returns the game's word for how it ended, which forfeits and older records lack."""
    return str(record.extra.get("ending", ""))
