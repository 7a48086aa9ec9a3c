"""A few games that show whether a bot is fit for a tournament."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from statistics import median

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Record
from cardhall.engine.games import GAMES
from cardhall.tournaments.results.record_keys import Clocks, traceback_of
from cardhall.tournaments.running.executors import LocalExecutor
from cardhall.tournaments.running.job import GameJob

SLOW_MEDIAN_SECONDS = 1.0
SLOW_WORST_SECONDS = 5.0
_PARTNERS = BotSpec("greedy", "greedy"), BotSpec("random", "random")
_FAULTS = {
    "illegal": "takes an illegal action",
    "exception": "crashes",
    "exit": "ends its process",
    "timeout": "runs out of time",
}


@dataclass(frozen=True)
class Finding:
    kind: str
    """A forfeit's kind, `slow` or `unseeded`."""
    text: str


@dataclass(frozen=True)
class Checkup:
    game: str
    games: int
    median_turn_seconds: float
    worst_turn_seconds: float
    findings: list[Finding]


def check_up(
    bot: BotSpec, game: str, rules: Mapping[str, object], games: int, move_seconds: float
) -> Checkup:
    jobs = [_job(bot, game, rules, deal, move_seconds) for deal in range(games)]
    # The second run has another process and the reverse order. A bot that keeps state between
    # games, or seeds its own generator, then chooses otherwise.
    records, again = _play(jobs), _play(jobs[::-1])[::-1]
    turns = [ms / 1e3 for each in records for ms in Clocks.read(each).turn_ms[_seat_in(each)]]
    usual, worst = median(turns or [0]), max(turns, default=0)
    first_of_kind: dict[str, Finding] = {}
    for finding in chain(_forfeits(records), _differences(records, again), _slowness(usual, worst)):
        first_of_kind.setdefault(finding.kind, finding)
    return Checkup(game, games, usual, worst, list(first_of_kind.values()))


def _job(
    bot: BotSpec, game: str, rules: Mapping[str, object], deal: int, seconds: float
) -> GameJob:
    seats = GAMES[game].seats[deal % len(GAMES[game].seats)]
    bots = [_PARTNERS[each % 2] for each in range(seats - 1)]
    bots.insert(deal % seats, bot)
    return GameJob(game, rules, deal, bots, f"check/{deal}", seconds)


def _seat_in(record: Record) -> int:
    """Of the bot that is being checked: it moves on by one with each deal."""
    return record.seed % len(record.players)


def _play(jobs: Sequence[GameJob]) -> list[Record]:
    with closing(LocalExecutor(1)) as executor:
        return [Record.from_json(executor.submit(job).result()) for job in jobs]


def _forfeits(records: Sequence[Record]) -> Iterator[Finding]:
    for record in records:
        if (fault := record.fault) and fault.seat == _seat_in(record):
            where = _where(record, len(record.actions))
            text = f"It {_FAULTS[fault.kind]} {where}:\n{traceback_of(record).rstrip()}"
            yield Finding(fault.kind, text)


def _differences(records: Sequence[Record], again: Sequence[Record]) -> Iterator[Finding]:
    for one, other in zip(records, again, strict=True):
        for number, (first, second) in enumerate(zip(one.actions, other.actions, strict=False)):
            if first != second:
                text = (
                    f"It chose {first!r} once and {second!r} once {_where(one, number)}. Take all "
                    "randomness from `rng`, and depend on no clock, earlier game or order of a set."
                )
                yield Finding("unseeded", text)
                break


def _slowness(usual: float, worst: float) -> Iterator[Finding]:
    if usual > SLOW_MEDIAN_SECONDS or worst > SLOW_WORST_SECONDS:
        limits = f"{SLOW_MEDIAN_SECONDS:g} s at the median, or {SLOW_WORST_SECONDS:g} s at worst"
        yield Finding("slow", f"It is slow: a player should not wait more than {limits}.")


def _where(record: Record, actions: int) -> str:
    return f"at action {actions + 1} of deal {record.seed}, with {len(record.players)} seats"
