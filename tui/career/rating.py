"""A person's rating: a normal belief about their strength, which each game moves and narrows.

It uses the tournaments' model, in which a seat's chance is 10^(rating/400) over the table's sum.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_ELO = 400 / math.log(10)
_DRIFT = 10
"""How much a person's strength may change from one game to the next, as a standard deviation."""


@dataclass(frozen=True)
class Rating:
    value: float = 1000
    deviation: float = 200

    @property
    def margin(self) -> int:
        """Half the width of the 95% interval."""
        return round(1.96 * self.deviation)

    def chance(self, opponents: Sequence[float]) -> float:
        return 1 / (1 + sum(math.exp((each - self.value) / _ELO) for each in opponents))

    def after(self, opponents: Sequence[float], share: float) -> "Rating":
        """`share` is the person's part of the win."""
        chance = self.chance(opponents)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + chance * (1 - chance) / _ELO**2)
        return Rating(self.value + variance / _ELO * (share - chance), math.sqrt(variance))
