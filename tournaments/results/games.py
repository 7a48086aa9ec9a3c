"""Lists a tournament's single games, and its tables round by round."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardhall.engine import Record
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import game_id
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.results.tally import GameResult
from cardhall.tournaments.scheduling.pairings import Pairing
from cardhall.tournaments.scheduling.schedule import Stage

_UPSET = 0.5
"""The fraction of an even chance below which a win, judged by the ratings, is an upset."""


class ListedGame(NamedTuple):
    """A finished game, with its place in the tournament."""

    game: GameResult
    stage: Stage
    round: int
    is_upset: bool

    @property
    def deal(self) -> int:
        """Returns the number of the game's deal within its stage, from 1."""
        return self.game.deal - self.stage.deals.start + 1

    def to_json(self, names: list[str]) -> dict[str, Any]:
        game = self.game
        return {
            "id": game.id,
            "players": [names[entrant] for entrant in game.entrants],
            **game.outcome.to_json(),
            "turns": game.turns,
            "fault": game.fault and vars(game.fault),
            "later_faults": [vars(fault) for fault in game.faults[1:]],
            "upset": self.is_upset,
        }


@dataclass(frozen=True)
class GameFilter:
    """The conditions that a game must meet in order to be listed."""

    entrant: int | None = None
    """The entrant whose games are kept, or None to keep everyone's."""
    lost: bool = False
    """Whether to keep only the games that `entrant` lost. It has no effect without an entrant."""
    faults: bool = False
    """Whether to keep only the games that `entrant` forfeited, or anyone if there is no entrant."""
    upsets: bool = False

    def allows(self, listed: ListedGame) -> bool:
        game = listed.game
        seats = {
            seat for seat, entrant in enumerate(game.entrants) if self.entrant in (None, entrant)
        }
        lost = self.entrant is None or seats.isdisjoint(game.outcome.winners)
        forfeited = any(fault.seat in seats for fault in game.faults)
        return (
            bool(seats)
            and (lost or not self.lost)
            and (forfeited or not self.faults)
            and (listed.is_upset or not self.upsets)
        )


class RoundResult(NamedTuple):
    """The results so far of one round of a stage."""

    stage: Stage
    number: int
    tables: list[dict[int, float]]
    """For each table, the wins so far of each entrant, best first."""
    byes: list[int]


def list_games(progress: Progress, report: Report) -> list[ListedGame]:
    """Lists the games that still count after any update, in the order in which they ended."""
    places: dict[Pairing, list[tuple[Stage, int]]] = {}
    for stage in progress.stages:
        for number, tables in enumerate(stage.rounds, start=1):
            for table in tables:
                places.setdefault(table, []).append((stage, number))
    strength = {standing.entrant: 10 ** (standing.rating / 400) for standing in report.standings}
    return [
        ListedGame(game, stage, number, _is_upset(game, strength))
        for game in progress.results.games
        for stage, number in places.get(game.table, ())
        if game.deal in stage.deals
    ]


def with_records(
    games: Iterable[ListedGame], log: Iterable[tuple[str, Record]]
) -> Iterator[tuple[str, ListedGame, Record]]:
    """Yields each of these games from a log, with its file and line, and with its record."""
    by_id = {listed.game.id: listed for listed in games}
    for place, record in log:
        if listed := by_id.get(game_id(record)):
            yield place, listed, record


def list_rounds(progress: Progress) -> Iterator[RoundResult]:
    for stage in progress.stages:
        wins = {table: dict.fromkeys(table, 0.0) for table in stage.tables}
        for table, _, won in progress.results.wins(stage):
            for entrant, share in won.items():
                wins[table][entrant] += share
        for number, tables in enumerate(stage.rounds, start=1):
            ranked = [
                dict(sorted(wins[table].items(), key=lambda item: -item[1])) for table in tables
            ]
            yield RoundResult(stage, number, ranked, stage.byes(tables))


def _is_upset(game: GameResult, strength: dict[int, float]) -> bool:
    if game.fault or not all(entrant in strength for entrant in game.entrants):
        return False
    table = [strength[entrant] for entrant in game.entrants]
    return max(table[seat] for seat in game.outcome.winners) < _UPSET * sum(table) / len(table)
