"""A sequential probability ratio test of whether a duel's challenger is the stronger bot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
BATCH = 20
"""The number of deals between two checks of the test. A fixed number makes a duel stop at the same
deal with any number of workers."""


@dataclass(frozen=True)
class Sprt:
    """The state of the test: the deals that it has used, and their log-likelihood ratio."""

    deals: int
    llr: float

    @property
    def verdict(self) -> str | None:
        if abs(self.llr) < BOUND:
            return None
        return "stronger" if self.llr > 0 else "not stronger"


def run_sprt(shares: Sequence[float], par: float, margin: float) -> Sprt:
    """Tests a win share of `par` against `par + margin`, and stops at the first verdict.

    `shares` has the challenger's win share in each deal. The likelihood ratio is that of normal
    distributions, with the variance estimated from the deals. One imagined deal of the greatest
    variance keeps a run of equal results from proving too much.
    """
    result = Sprt(0, 0.0)
    total = squares = 0.0
    for deals, share in enumerate(shares, start=1):
        total += share
        squares += share * share
        if deals % BATCH == 0:
            mean = total / deals
            variance = (squares - deals * mean * mean + 0.25) / deals
            result = Sprt(deals, deals * margin * (mean - par - margin / 2) / variance)
            if result.verdict:
                break
    return result
