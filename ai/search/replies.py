"""The evaluator that looks past the turn: how would the next player answer its best ends?"""

from statistics import fmean

from cardhall.ai.search.evaluator import End, Evaluator

_CLOSE = 0.04
"""An end that is further behind the best is not worth a second look."""
_TRUST = 0.5
"""In the replies, beside the first value. They see more, but only in a few worlds."""


class Replies(Evaluator):
    """The reply is `greedy`'s. A searched one takes over ten times as long."""

    def __init__(self, evaluator: Evaluator, lines: int) -> None:
        """At most `lines` ends get a reply."""
        self._evaluator, self._lines = evaluator, lines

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
        # An evaluator plays on from the start of a turn to its end.
        replies = [End(world) for world in end.worlds.after(end.action).states()]
        return fmean(self._evaluator.values(seat, replies))
