"""The evaluator that looks past the end of a turn, by simulating the opponents' replies."""

from typing import Final, final

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.playout import play_turns
from cardhall.ai.search.tactics import Tactics

_CLOSE: Final = 0.04
"""The most that a position's value may be below the best, for its replies to be simulated."""
_REPLY_WEIGHT: Final = 0.5
"""The weight of the value after the replies, against that of the value before them. The replies see
further, but only in a few sampled states."""


@final
class Replies(Evaluator):
    """An evaluator that adjusts the best positions' values by the opponents' greedy replies.

    Searching for each reply instead would take over ten times as long.
    """

    def __init__(self, tactics: Tactics, evaluator: Evaluator, lines: int) -> None:
        """Wraps `evaluator`, and simulates the replies to at most `lines` positions.

        `evaluator` must be able to value a state in the middle of a turn, by playing that turn out.
        """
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
        # The mean change is the luck of the samples. It is taken off, so that these positions stay
        # comparable with those whose replies were not simulated.
        luck = sum(surprises.values()) / len(surprises)
        return [value + _REPLY_WEIGHT * (surprises.get(value, luck) - luck) for value in values]

    def lowest(self) -> float:
        return self._evaluator.lowest()

    def _shortlist(self, values: list[float], ends: list[End]) -> dict[float, End]:
        """Picks the best positions by value, and keeps one of any that have the same value.

        The result is empty if one of them involves chance, or if all begin with the same action.
        """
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
        # If all begin with the same action, the choice between them can wait.
        return shortlist if len(first_actions) > 1 else {}

    def _after_replies(self, seat: int, end: End) -> float:
        """Returns a position's mean value over the samples, after each opponent's next turn."""
        assert end.worlds is not None
        assert end.action is not None
        worlds = end.worlds.after(end.action).states()
        for world in worlds:
            # The last opponent's turn is left to the evaluator, which plays it out.
            play_turns(world, world.players - 2, self._tactics.greedy)
        return sum(self._evaluator.values(seat, [End(world) for world in worlds])) / len(worlds)
