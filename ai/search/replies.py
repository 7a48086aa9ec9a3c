"""The evaluator that looks past the turn: how would the next player answer its best ends?"""

from collections.abc import Callable
from random import Random
from statistics import fmean

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.tactics import Tactics
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import State

_CLOSE = 0.04
"""An end that is further behind the best is not worth a second look."""
_TRUST = 0.5
"""In the replies, beside the first value. They see more, but only in a few worlds."""
_SAMPLES = 4
_MAX_NODES = 60


class Replies(Evaluator):
    def __init__(
        self,
        tactics: Tactics,
        start: State,
        evaluator_at: Callable[[State], Evaluator],
        rng: Random,
        lines: int,
    ) -> None:
        """`evaluator_at` makes one for a search from a state. At most `lines` ends get a reply."""
        self._tactics = tactics
        self._evaluator = evaluator_at(start)
        self._evaluator_at = evaluator_at
        self._rng = rng
        self._lines = lines

    def values(self, seat: int, ends: list[End]) -> list[float]:
        values = self._evaluator.values(seat, ends)
        if not (shortlist := self._shortlist(values, ends)):
            return values
        surprises = {
            value: self._after_reply(seat, end) - value for value, end in shortlist.items()
        }
        # What all have in common is the luck of the worlds, which the other ends do not share.
        luck = fmean(surprises.values())
        return [value + _TRUST * (surprises.get(value, luck) - luck) for value in values]

    def lowest(self) -> float:
        return self._evaluator.lowest()

    def _shortlist(self, values: list[float], ends: list[End]) -> dict[float, End]:
        """By value, since ends of equal value are the same to the evaluator."""
        by_value = dict(zip(reversed(values), reversed(ends), strict=True))
        best = sorted(by_value, reverse=True)[: self._lines]
        shortlist = {value: by_value[value] for value in best if best[0] - value < _CLOSE}
        first_actions = set()
        for end in shortlist.values():
            if end.worlds is None:
                return {}
            first_actions.add([*end.worlds.line, end.action][0])
        # If they all begin alike, the choice between them can wait.
        return shortlist if len(first_actions) > 1 else {}

    def _after_reply(self, seat: int, end: End) -> float:
        assert end.worlds and end.action
        replies = [self._reply(world) for world in end.worlds.after(end.action).states()]
        return fmean(self._evaluator.values(seat, replies))

    def _reply(self, world: State) -> End:
        """The next player does not see the world either, and samples worlds of its own."""
        search = TurnSearch(self._tactics, world, self._evaluator_at(world), _MAX_NODES)
        return search.play(world, self._rng, _SAMPLES)
