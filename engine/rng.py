"""The generator behind every deal, shuffle, tax and die."""

from typing import Any, Final, final

_MASK: Final = (1 << 64) - 1


@final
class Rng:
    """SplitMix64. Records replay through it, so no method here may ever change its results."""

    __slots__ = ("seed",)

    def __init__(self, seed: int) -> None:
        self.seed = seed & _MASK

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (self.seed,)

    def next(self) -> int:
        z = self.seed = (self.seed + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB & _MASK
        return z ^ (z >> 31)

    def below(self, bound: int) -> int:
        # The bias of a remainder is under 1 in 10^17 for the sizes of a card game.
        return self.next() % bound

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
