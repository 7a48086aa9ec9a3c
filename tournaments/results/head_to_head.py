"""Sums how each pair of entrants did against each other, with groups and knock-out apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any, NamedTuple

from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.tally import Tally
from cardhall.tournaments.scheduling.schedule import Stage


class HeadToHead(NamedTuple):
    """The results of one entrant against another."""

    games: int
    """The number of games in which both played, however many seats each of them filled."""
    ahead: float
    """How often the first finished ahead of the second, with a draw counting half."""


@dataclass(frozen=True)
class CrossTable:
    """The results of every pair of entrants who have met in one part of a tournament."""

    name: Message | None
    """The name of the part, or None if the table covers the whole tournament."""
    entrants: list[int]
    """The entrants who have played in this part, best first."""
    pairs: dict[tuple[int, int], HeadToHead]

    @property
    def games_of_each_pair(self) -> int | None:
        """Returns the number of games if it is the same for all pairs that met, or else None."""
        counts = {pair.games for pair in self.pairs.values()}
        return counts.pop() if len(counts) == 1 else None

    def met(self) -> Iterator[tuple[int, int, HeadToHead]]:
        """Yields each pair that has met, once from either side, in the order of the rows."""
        for one, other in permutations(self.entrants, 2):
            if pair := self.pairs.get((one, other)):
                yield one, other, pair

    def to_json(self, names: Sequence[str]) -> list[dict[str, Any]]:
        stage = str(self.name) if self.name else None
        return [
            {"stage": stage, "bot": names[one], "opponent": names[other], **pair._asdict()}
            for one, other, pair in self.met()
        ]


def cross_tables(progress: Progress, order: Sequence[int]) -> Iterator[CrossTable]:
    """Yields one cross-table, or for a knock-out one for each group and one for all its ties.

    `order` has the entrants as the standings rank them. A part without a result is left out.
    """
    parts: list[tuple[Message | None, list[Stage], Sequence[int]]]
    if progress.bracket:
        parts = [
            (group.name, [group], progress.results.tally([group]).ranked(group.entrants))
            for group in progress.opening
        ]
        parts.append((Message("Knock-out rounds"), progress.stages[len(parts) :], order))
    else:
        parts = [(None, progress.stages, order)]
    for name, stages, ranked in parts:
        tally, games = progress.results.tally(stages), _games_by_pair(progress, stages)
        pairs = {
            pair: HeadToHead(games[pair], ahead) for pair, ahead in ahead_shares(tally).items()
        }
        if pairs:
            yield CrossTable(name, [one for one in ranked if tally.totals[one].games], pairs)


def ahead_shares(tally: Tally) -> dict[tuple[int, int], float]:
    """Returns how often the first of each pair finished ahead, with a draw counting half."""
    return {
        pair: tally.half_points[pair] / meetings / 2
        for pair, meetings in tally.meetings.items()
        if pair[0] != pair[1]
    }


def _games_by_pair(progress: Progress, stages: Sequence[Stage]) -> Counter[tuple[int, int]]:
    counts: Counter[tuple[int, int]] = Counter()
    for stage in stages:
        for table, _, games in progress.results.whole_rotations(stage):
            counts.update(dict.fromkeys(permutations(set(table), 2), len(games)))
    return counts
