"""Arranges the boxes of a knock-out bracket, for the terminal and for the web page alike."""

from collections.abc import Sequence
from typing import Protocol, TypeVar


class OnLines(Protocol):
    """Anything that occupies some lines of a bracket, such as a tie or a bye."""

    @property
    def lines(self) -> Sequence[int]: ...


T = TypeVar("T", bound=OnLines)


def feeds(earlier: OnLines, later: OnLines) -> bool:
    """Tells whether someone can advance from one tie to a tie of the next round."""
    return not set(earlier.lines).isdisjoint(later.lines)


def in_tree_order(rounds: Sequence[Sequence[T]]) -> list[Sequence[T]]:
    """Sorts each round's ties like the ties that they feed, so that their links do not cross."""
    ordered = [rounds[-1]]
    for ties in reversed(rounds[:-1]):
        next_round = ordered[0]
        # False sorts first, so a tie that feeds an earlier tie of the next round comes earlier.
        in_order = sorted(ties, key=lambda tie: [not feeds(tie, later) for later in next_round])
        ordered.insert(0, in_order)
    return ordered


def box_tops(heights: Sequence[int], column_height: int) -> list[int]:
    """Returns the top of each box in a column, so that all have equal space above and below."""
    spare = max(0, column_height - sum(heights))
    margins = 2 * len(heights)
    return [
        sum(heights[:index]) + spare * (2 * index + 1) // margins for index in range(len(heights))
    ]
