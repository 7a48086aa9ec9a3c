"""Compares bots that have played the same deals against one opponent, deal by deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.ratings import Interval, mean_interval


class Estimate(NamedTuple):
    """A measured mean with its 95% interval."""

    value: float
    interval: Interval

    @classmethod
    def of(cls, by_deal: Sequence[float], low: float = 0, high: float = 1) -> Self:
        """Estimates the mean of one figure for each deal, which lies from `low` to `high`."""
        return cls(fmean(by_deal), mean_interval(by_deal, low, high))

    def to_json(self, key: str) -> dict[str, object]:
        return {key: self.value, f"{key}_interval": self.interval}

    @staticmethod
    def columns(key: str) -> list[str]:
        return [key, f"{key}_low", f"{key}_high"]

    def cells(self) -> list[float]:
        # Adding 0.0 turns -0.0 into 0.0.
        return [round(figure, 4) + 0.0 for figure in (self.value, *self.interval)]


@dataclass(frozen=True)
class Comparison:
    """The results of several challengers against one opponent, on the same deals."""

    shares: list[list[float]]
    """Each challenger's share of the wins in each deal, indexed by challenger and then deal."""

    @classmethod
    def of(cls, progress: Progress) -> Self | None:
        """Collects the deals that all challengers of a gauntlet or a duel have finished.

        Returns None if there is no such deal yet.
        """
        by_deal: list[dict[int, float]] = [{} for _ in progress.plan.entrants[:-1]]
        for table, deal, wins in progress.results.wins(progress.stages[0]):
            by_deal[table[0]][deal] = wins[table[0]] / len(table)
        deals = sorted(set(by_deal[0]).intersection(*by_deal))
        return cls([[shares[deal] for deal in deals] for shares in by_deal]) if deals else None

    @property
    def deals(self) -> int:
        return len(self.shares[0])

    def win_share(self, challenger: int) -> Estimate:
        return Estimate.of(self.shares[challenger])

    def difference(self, one: int, other: int) -> Estimate:
        """Estimates one challenger's win share minus another's, paired by deal.

        The luck of each deal cancels out, so the interval is narrower than the two shares suggest.
        """
        if one == other:
            return Estimate(0.0, (0.0, 0.0))
        pairs = zip(self.shares[one], self.shares[other], strict=True)
        return Estimate.of([a - b for a, b in pairs], low=-1)
