"""Several deals whose scores add up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from cardhall.engine import Outcome


@dataclass(frozen=True)
class Match:
    deals: int = 1
    earlier: Sequence[Sequence[int]] = ()
    """The scores of the finished deals, by this deal's seats."""

    @property
    def number(self) -> int:
        """Which deal this is, from 1."""
        return len(self.earlier) + 1

    @property
    def goes_on(self) -> bool:
        """Whether another deal follows this one."""
        return self.number < self.deals

    def totals(self, outcome: Outcome | None = None) -> list[int]:
        """The running score by seat, with this deal's if it is given."""
        deals = [*self.earlier, *([outcome.scores] if outcome else [])]
        return [sum(scores) for scores in zip(*deals, strict=True)]

    def after(self, outcome: Outcome) -> Self:
        """At the next deal, where everyone has moved up one seat; or else a new match."""
        earlier = [*self.earlier, outcome.scores] if self.goes_on else []
        return replace(self, earlier=[[*scores[1:], scores[0]] for scores in earlier])
