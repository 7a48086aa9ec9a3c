"""The state of a cup, as it follows from the log: its games so far, and whose game is next."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardhall.engine import Record
from cardhall.tournaments.results.log import read_log
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.record_keys import game_id
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.schedule import Fixture, Stage
from cardhall.tui.career.cups.plan import CupPlan

LOG = "games.jsonl"


class CupGame(NamedTuple):
    stage: Stage
    fixture: Fixture
    record: Record | None
    """The finished game, or None until it has been played to its end."""

    @property
    def when(self) -> tuple[int, int]:
        """A sort key for the order of play. Games that are played side by side have equal keys."""
        return self.fixture.deal, self.fixture.round


class Cup:
    def __init__(self, plan: CupPlan, records: Iterable[Record] = ()) -> None:
        self.plan = plan
        self.progress = Progress(plan, Results(plan.numbers))
        self._records: dict[str, Record] = {}
        self.add(*records)

    def add(self, *records: Record) -> None:
        for record in records:
            self._records[game_id(record)] = record
            self.progress.results.add(record)
        self.progress = self.progress.again()
        games = (
            CupGame(stage, fixture, self._records.get(fixture.id))
            for stage in self.progress.stages
            for fixture in stage.fixtures()
        )
        self.games = sorted(games, key=lambda game: game.when)
        """All games whose players are known, in the order of play."""

    @property
    def played(self) -> list[CupGame]:
        return [game for game in self.games if game.record]

    @property
    def next_game(self) -> CupGame | None:
        """The next game that has a person in it, or None if its players are not known yet."""
        return next((game for game in self.games if self._is_own(game) and not game.record), None)

    def games_of(self, entrant: int, stage: Stage) -> list[CupGame]:
        return [
            game for game in self.games if game.stage == stage and entrant in game.fixture.table
        ]

    def due(self, begun: CupGame | None) -> CupGame | None:
        """Returns the next game between bots that may be played now.

        The bots do not get ahead of the people. `begun` is the people's game that is under way.
        """
        own = self.next_game
        for game in self.games:
            in_time = own is None or game.when < own.when or (begun and game.when <= begun.when)
            if in_time and not (game.record or self._is_own(game)):
                return game
        return None

    def last_round(self, entrant: int) -> int:
        """Returns the last round of the bracket that an entrant has reached, counted from 1.

        It is 0 for an entrant who has only played in a group.
        """
        rounds = enumerate(self.progress.bracket, start=1)
        return max((n for n, ties in rounds for tie in ties if entrant in tie.entrants), default=0)

    def _is_own(self, game: CupGame) -> bool:
        return not set(self.plan.people).isdisjoint(game.fixture.table)


def read_cup(folder: Path) -> Cup:
    """Reads a cup without opening it for play."""
    plan = CupPlan.load(folder)
    return Cup(plan, (record for _place, record in read_log(folder / LOG, plan)))
