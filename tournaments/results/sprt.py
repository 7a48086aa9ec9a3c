"""A sequential test of whether a duel's challenger is stronger than its opponent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

ERROR_RATE = 0.05
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
BATCH = 20
"""Deals between two looks. Fixed batches make the stop the same for any number of workers."""


@dataclass(frozen=True)
class Sprt:
    deals: int
    llr: float

    @property
    def verdict(self) -> str | None:
        if abs(self.llr) < BOUND:
            return None
        return "stronger" if self.llr > 0 else "not stronger"


def run_sprt(shares: Sequence[float], par: float, margin: float) -> Sprt:
    """Tests `par` against `par + margin` on each deal's win share, up to the first verdict.

    The likelihood ratio is the normal one, with the variance estimated from the deals. One
    imagined deal of the widest spread keeps a run of equal results from proving too much.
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
