"""A tournament's games one by one, and its tables round by round."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.results.tally import GameResult
from cardhall.tournaments.scheduling.pairings import Pairing
from cardhall.tournaments.scheduling.schedule import Stage

_UPSET = 0.5
"""A win is an upset if the ratings gave it less than this part of an even chance."""


class ListedGame(NamedTuple):
    game: GameResult
    stage: Stage
    round: int
    is_upset: bool

    @property
    def deal(self) -> int:
        """Counted from 1 in its stage."""
        return self.game.deal - self.stage.deals.start + 1

    def to_json(self, names: list[str]) -> dict[str, Any]:
        game = self.game
        return {
            "id": game.id,
            "players": [names[each] for each in game.entrants],
            **game.outcome.to_json(),
            "turns": game.turns,
            "fault": game.fault and vars(game.fault),
            "upset": self.is_upset,
        }


@dataclass(frozen=True)
class GameFilter:
    entrant: int | None = None
    lost: bool = False
    """By that entrant. With none, every game was lost by someone."""
    faults: bool = False
    """Forfeited by that entrant, or with none by anyone."""
    upsets: bool = False

    def allows(self, listed: ListedGame) -> bool:
        game = listed.game
        seats = {seat for seat, each in enumerate(game.entrants) if self.entrant in (None, each)}
        lost = self.entrant is None or seats.isdisjoint(game.outcome.winners)
        forfeited = game.fault is not None and game.fault.seat in seats
        asked = ((self.lost, lost), (self.faults, forfeited), (self.upsets, listed.is_upset))
        return bool(seats) and all(holds for wanted, holds in asked if wanted)


class RoundResult(NamedTuple):
    stage: Stage
    number: int
    tables: list[dict[int, float]]
    """For each, the wins so far by entrant, best first."""
    byes: list[int]


def list_games(progress: Progress, report: Report) -> list[ListedGame]:
    """In the order in which they ended, without those that an update has outdated."""
    places: dict[Pairing, list[tuple[Stage, int]]] = {}
    for stage in progress.stages:
        for number, tables in enumerate(stage.rounds, start=1):
            for table in tables:
                places.setdefault(table, []).append((stage, number))
    strength = {each.entrant: 10 ** (each.rating / 400) for each in report.standings}
    return [
        ListedGame(game, stage, number, _is_upset(game, strength))
        for game in progress.results.games
        for stage, number in places.get(game.table, ())
        if game.deal in stage.deals
    ]


def list_rounds(progress: Progress) -> Iterator[RoundResult]:
    for stage in progress.stages:
        wins = {table: dict.fromkeys(table, 0.0) for table in stage.tables}
        for table, _, won in progress.results.wins(stage):
            for entrant, share in won.items():
                wins[table][entrant] += share
        for number, tables in enumerate(stage.rounds, start=1):
            ranked = [dict(sorted(wins[each].items(), key=lambda it: -it[1])) for each in tables]
            yield RoundResult(stage, number, ranked, stage.byes(tables))


def _is_upset(game: GameResult, strength: dict[int, float]) -> bool:
    if game.fault or not all(each in strength for each in game.entrants):
        return False
    table = [strength[each] for each in game.entrants]
    return max(table[seat] for seat in game.outcome.winners) < _UPSET * sum(table) / len(table)
