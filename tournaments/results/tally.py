"""Keeps a few numbers in memory for each finished game, instead of its record, and sums them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple

from cardhall.engine import Outcome, Record
from cardhall.engine.games import find_game
from cardhall.engine.records import Fault, ends_game, walk
from cardhall.tournaments.results.record_keys import Clocks, Labels, ending_of, guards_of
from cardhall.tournaments.scheduling.pairings import Pairing, seating
from cardhall.tournaments.scheduling.schedule import Fixture, Stage


class GameResult(NamedTuple):
    """The summary of one finished game."""

    id: str
    entrants: Pairing
    """The entrant in each seat."""
    deal: int
    outcome: Outcome
    faults: tuple[Fault, ...]
    turns: int
    ending: str
    counted_scores: tuple[int | None, ...]
    """The score that counts for each seat, or None if a forfeit cut its game short."""

    @property
    def fault(self) -> Fault | None:
        """Returns the game's first forfeit, if it had one."""
        return self.faults[0] if self.faults else None

    def fault_of(self, seat: int) -> Fault | None:
        return next((fault for fault in self.faults if fault.seat == seat), None)

    @property
    def table(self) -> Pairing:
        return tuple(sorted(self.entrants))


@dataclass
class Total:
    """The sums over one entrant's games. Each seat that it fills counts as a game."""

    games: int = 0
    wins: float = 0.0
    points: int = 0
    scored_games: int = 0
    """The number of games whose score counts: all but those that another's forfeit cut short."""
    scored_wins: int = 0
    points_in_wins: int = 0
    wins_by_forfeit: int = 0
    """The games that it won at once, because everybody else had forfeited."""
    faults: int = 0
    tie_breaking_faults: int = 0
    """The forfeits without those of format 1. Those never broke a tie, and must not change who has
    advanced in a stored knock-out."""

    @property
    def win_share(self) -> float:
        return self.wins / max(1, self.games)

    @property
    def mean_score(self) -> float | None:
        """Returns the mean score, in which a win by forfeit counts as an average win.

        Leaving such a game out would lower the mean of whoever the failing bot happened to meet.
        """
        points, games = float(self.points), self.scored_games
        if self.scored_wins:
            points += self.wins_by_forfeit * self.points_in_wins / self.scored_wins
            games += self.wins_by_forfeit
        return points / games if games else None


@dataclass
class Tally:
    """The sums over some games, by entrant, by seat and by pair of entrants."""

    games: int = 0
    totals: defaultdict[int, Total] = field(default_factory=lambda: defaultdict(Total))
    seat_wins: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    meetings: Counter[tuple[int, int]] = field(default_factory=Counter)
    half_points: Counter[tuple[int, int]] = field(default_factory=Counter)
    """For each pair of entrants, 2 for each time the first finished ahead and 1 for each draw."""

    def add(self, game: GameResult) -> None:
        entrants, outcome = game.entrants, game.outcome
        self.games += 1
        ranks = []
        for seat, (entrant, score) in enumerate(zip(entrants, game.counted_scores, strict=True)):
            total, fault = self.totals[entrant], game.fault_of(seat) if game.faults else None
            ranks.append((seat in outcome.winners, not fault, score or 0))
            total.games += 1
            total.wins += outcome.share(seat)
            if score is not None:
                total.points += score
                total.scored_games += 1
                if seat in outcome.winners:
                    total.points_in_wins += score
                    total.scored_wins += 1
            elif game.faults[0].step is not None:
                total.wins_by_forfeit += 1
            if fault:
                total.faults += 1
                total.tie_breaking_faults += fault.step is not None
            self.seat_wins[seat] += outcome.share(seat)
        for one, other in permutations(range(len(entrants)), 2):
            pair = entrants[one], entrants[other]
            self.meetings[pair] += 1
            if ranks[one] >= ranks[other]:
                self.half_points[pair] += 2 if ranks[one] > ranks[other] else 1

    def ranked(self, entrants: Iterable[int]) -> list[int]:
        """Sorts entrants by win share, then fewest forfeits, then mean score, then as given."""
        return sorted(entrants, key=self.merit, reverse=True)

    def merit(self, entrant: int) -> tuple[float, int, float]:
        total = self.totals[entrant]
        score = -math.inf if total.mean_score is None else total.mean_score
        # The share is rounded, since equal sums of thirds can differ in the last bit.
        return round(total.win_share, 9), -total.tie_breaking_faults, score


@dataclass
class Timing:
    """The time that one entrant has spent thinking."""

    decisions: int = 0
    turn_ms: Counter[float] = field(default_factory=Counter)
    """How many turns took each number of milliseconds. Times have three digits, so it stays small.
    """

    @property
    def decision_seconds(self) -> float:
        return sum(ms * turns for ms, turns in self.turn_ms.items()) / max(1, self.decisions) / 1e3

    @property
    def median_turn_seconds(self) -> float:
        left = self.turn_ms.total() / 2
        for ms, turns in sorted(self.turn_ms.items()):
            left -= turns
            if left <= 0:
                return ms / 1e3
        return 0.0


class Results:
    """The finished games of a tournament, indexed by table and deal."""

    def __init__(self, numbers: Sequence[int]) -> None:
        """Starts with no games. `numbers` has each entrant's number in the log."""
        self._entrants = {number: entrant for entrant, number in enumerate(numbers)}
        self._games: defaultdict[Pairing, dict[int, list[GameResult | None]]] = defaultdict(dict)
        self.games: list[GameResult] = []
        """The summaries of the games, in the order in which they ended."""
        self.timings: defaultdict[int, Timing] = defaultdict(Timing)
        self.guards: dict[int, frozenset[str]] = {}
        """The guards that were on in all the games of each entrant that has played."""

    def add(self, record: Record) -> None:
        """Adds a finished game from the log, unless it no longer counts after an update."""
        labels, clocks = Labels.read(record), Clocks.read(record)
        assert record.outcome
        if not all(number in self._entrants for number in labels.entrants):
            return
        seated = _shared(tuple(self._entrants[number] for number in labels.entrants))
        turns, ending = _turns_of(record, clocks), _shared(ending_of(record))
        outcome = _shared(record.outcome)
        faults, scores = record.faults, _shared(_counted_scores(record))
        game = GameResult(labels.id, seated, labels.deal, outcome, faults, turns, ending, scores)
        if (rotation := _rotation_of(game, labels.rotation)) is None:
            return
        self._games[game.table].setdefault(game.deal, [None] * len(seated))[rotation] = game
        self.games.append(game)
        for seat, entrant in enumerate(seated):
            guards = guards_of(record, seat) or frozenset()
            self.guards[entrant] = guards & self.guards.get(entrant, guards)
            self.timings[entrant].decisions += clocks.decisions[seat]
            self.timings[entrant].turn_ms.update(clocks.turn_ms[seat])

    def has(self, fixture: Fixture) -> bool:
        return self.of(fixture) is not None

    def of(self, fixture: Fixture) -> GameResult | None:
        rotations = self._games[fixture.table].get(fixture.deal)
        return rotations[fixture.rotation] if rotations else None

    def played(self, stage: Stage) -> int:
        return sum(
            len(rotations) - rotations.count(None)
            for table in stage.tables
            for deal, rotations in self._games[table].items()
            if deal in stage.deals
        )

    def whole_rotations(self, stage: Stage) -> Iterator[tuple[Pairing, int, list[GameResult]]]:
        """Yields the table, deal and games wherever a table has played a deal from every seat.

        The order does not depend on the order in which the games ended.
        """
        for table in stage.tables:
            deals = self._games[table]
            for deal in sorted(deal for deal in deals if deal in stage.deals):
                games = [game for game in deals[deal] if game]
                if len(games) == stage.rotations(table):
                    yield table, deal, games

    def tally(self, stages: Iterable[Stage]) -> Tally:
        """Sums the games of these stages, counting only deals that were played from every seat."""
        tally = Tally()
        for stage in stages:
            for _, _, games in self.whole_rotations(stage):
                for game in games:
                    tally.add(game)
        return tally

    def wins(self, stage: Stage) -> Iterator[tuple[Pairing, int, dict[int, float]]]:
        """Yields the table, deal and wins by entrant for each deal played from every seat."""
        for table, deal, games in self.whole_rotations(stage):
            wins = dict.fromkeys(table, 0.0)
            for game in games:
                for seat, entrant in enumerate(game.entrants):
                    wins[entrant] += game.outcome.share(seat)
            yield table, deal, wins

    def seat_wins(self, stages: Iterable[Stage]) -> dict[int, list[float]]:
        """Returns the wins of each seat in each deal that was played from every seat."""
        wins: dict[int, list[float]] = {}
        for stage in stages:
            for table, deal, games in self.whole_rotations(stage):
                by_seat = wins.setdefault(deal, [0.0] * len(table))
                for game in games:
                    for seat in game.outcome.winners:
                        by_seat[seat] += game.outcome.share(seat)
        return wins


def _counted_scores(record: Record) -> tuple[int | None, ...]:
    """Returns the score that counts for each seat. A forfeit counts as the lowest possible one."""
    assert record.outcome
    if not (faults := record.faults):
        return record.outcome.scores
    scores: list[int | None] = list(record.outcome.scores)
    if ends_game(faults, len(scores)):
        scores = [None] * len(scores)
    for fault in faults:
        if fault.step is not None:
            scores[fault.seat] = find_game(record.game).lowest_score
    return tuple(scores)


def _rotation_of(game: GameResult, logged: int) -> int | None:
    """Finds the rotation that seats a game's entrants as they sat, or None if none does.

    It can differ from the `logged` one if an update has changed the order of the entrants.
    """
    table, seats = game.table, len(game.entrants)
    rotations = ((logged + step) % seats for step in range(seats))
    return next((r for r in rotations if seating(table, game.deal, r) == game.entrants), None)


@lru_cache(maxsize=10_000)
def _shared(value: Any) -> Any:
    """Interns a value to save memory, since a long run repeats the same seatings and scores."""
    return value


def _turns_of(record: Record, clocks: Clocks) -> int:
    """Counts a game's turns. A game with a stand-in, whose turns have no times, is replayed."""
    if record.faults and not ends_game(record.faults, len(record.players)):
        return sum(step.begins_turn for step in walk(record.opening(), record.actions))
    return sum(map(len, clocks.turn_ms))
