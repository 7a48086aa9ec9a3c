"""A person's rating, as a normal distribution that each game shifts and narrows.

It uses the same model as tournaments: a seat's chance of winning is 10^(rating/400), divided by the
sum of that figure over all seats.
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
        """Half the width of the rating's 95% interval."""
        return round(1.96 * self.deviation)

    def chance(self, opponents: Sequence[float]) -> float:
        return 1 / (1 + sum(math.exp((rating - self.value) / _ELO) for rating in opponents))

    def after(self, opponents: Sequence[float], share: float) -> "Rating":
        """Returns the rating after a game in which the person got `share` of the win."""
        chance = self.chance(opponents)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + chance * (1 - chance) / _ELO**2)
        return Rating(self.value + variance / _ELO * (share - chance), math.sqrt(variance))
