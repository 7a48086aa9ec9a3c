"""The evaluator that looks past the turn: how would the others answer its best ends?"""

from typing import Final, final

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.playout import play_turns
from cardhall.ai.search.tactics import Tactics

_CLOSE: Final = 0.04
"""An end that is further behind the best is not worth a second look."""
_REPLY_WEIGHT: Final = 0.5
"""In the replies, beside the first value. They see more, but only in a few worlds."""


@final
class Replies(Evaluator):
    """Each opponent replies as `greedy` would. A searched reply takes over ten times as long."""

    def __init__(self, tactics: Tactics, evaluator: Evaluator, lines: int) -> None:
        """At most `lines` ends get replies. `evaluator` plays a turn that has begun to its end."""
        self._tactics = tactics
        self._evaluator = evaluator
        self._lines = lines

    def values(self, seat: int, ends: list[End]) -> list[float]:
        values = self._evaluator.values(seat, ends)
        if not (shortlist := self._shortlist(values, ends)):
            return values
        surprises = {
            value: self._after_replies(seat, end) - value for value, end in shortlist.items()
        }
        # What all have in common is the luck of the worlds, which the other ends do not share.
        luck = sum(surprises.values()) / len(surprises)
        return [value + _REPLY_WEIGHT * (surprises.get(value, luck) - luck) for value in values]

    def lowest(self) -> float:
        return self._evaluator.lowest()

    def _shortlist(self, values: list[float], ends: list[End]) -> dict[float, End]:
        """By value, since ends of equal value are the same to the evaluator."""
        by_value: dict[float, End] = {}
        for index, value in enumerate(values):
            by_value.setdefault(value, ends[index])
        best = sorted(by_value, reverse=True)[: self._lines]
        shortlist = {value: by_value[value] for value in best if best[0] - value < _CLOSE}
        first_actions = set()
        for end in shortlist.values():
            if end.worlds is None:
                return {}
            first_actions.add(end.worlds.line[0] if end.worlds.line else end.action)
        # If they all begin alike, the choice between them can wait.
        return shortlist if len(first_actions) > 1 else {}

    def _after_replies(self, seat: int, end: End) -> float:
        assert end.worlds is not None
        assert end.action is not None
        worlds = end.worlds.after(end.action).states()
        for world in worlds:
            play_turns(world, world.players - 2, self._tactics.greedy)  # all but the last opponent
        return sum(self._evaluator.values(seat, [End(world) for world in worlds])) / len(worlds)
