"""A match, which is a series of deals whose scores add up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from cardhall.engine import Outcome


@dataclass(frozen=True)
class Match:
    deals: int = 1
    earlier: Sequence[Sequence[int]] = ()
    """The scores of each finished deal, in the order of the present deal's seats."""

    @property
    def number(self) -> int:
        """The number of the present deal, counted from 1."""
        return len(self.earlier) + 1

    @property
    def goes_on(self) -> bool:
        """Whether another deal follows this one."""
        return self.number < self.deals

    def totals(self, outcome: Outcome | None = None) -> list[int]:
        """Returns each seat's running score. It includes the present deal if `outcome` is given."""
        deals = [*self.earlier, *([outcome.scores] if outcome else [])]
        return [sum(scores) for scores in zip(*deals, strict=True)]

    def after(self, outcome: Outcome) -> Self:
        """Returns the match as it stands at the next deal, where everyone has moved up one seat.

        After the last deal, it returns a new match of the same length.
        """
        earlier = [*self.earlier, outcome.scores] if self.goes_on else []
        return replace(self, earlier=[[*scores[1:], scores[0]] for scores in earlier])
