"""The generator of the random numbers behind every deal, shuffle, tax and roll of the die."""

import struct
from functools import cache
from typing import Any, Final, final

_MASK: Final = (1 << 64) - 1
_GAMMA: Final = 0x9E3779B97F4A7C15
_LANE_BITS: Final = 128
"""The bits for each number when many are packed into one integer. Each such lane has room for the
product of two 64-bit numbers."""


@final
class Rng:
    """The SplitMix64 generator. Records are replayed with it, so its results must never change."""

    __slots__ = ("seed",)

    def __init__(self, seed: int) -> None:
        self.seed = seed & _MASK

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (self.seed,)

    def next(self) -> int:
        self.seed = (self.seed + _GAMMA) & _MASK
        return _mix(self.seed, _MASK)

    def below(self, bound: int) -> int:
        """Returns a random whole number from 0 to `bound - 1`."""
        # Taking a remainder is biased, but by less than 1 in 10^17 at the sizes of a card game.
        return self.next() % bound

    def shuffle(self, items: list[Any]) -> None:
        last = len(items) - 1
        for number in self._next_many(max(0, last)):
            other = number % (last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def _next_many(self, count: int) -> tuple[int, ...]:
        """Returns the results of `count` calls of `next`, but computes them all at once.

        The numbers are packed side by side into one large integer. Computing them one at a time
        takes a fifth of a playout's time.
        """
        ones, steps = _lanes(count)
        masks = ones * _MASK
        mixed = _mix((self.seed * ones + steps) & masks, masks)
        self.seed = (self.seed + count * _GAMMA) & _MASK
        return struct.unpack("<" + "Q8x" * count, mixed.to_bytes(count * _LANE_BITS // 8, "little"))


def _mix(z: int, masks: int) -> int:
    """Applies SplitMix64's output function to one number, or to every lane of a packed integer."""
    z = ((z ^ (z >> 30)) & masks) * 0xBF58476D1CE4E5B9 & masks
    z = ((z ^ (z >> 27)) & masks) * 0x94D049BB133111EB & masks
    return (z ^ (z >> 31)) & masks


@cache
def _lanes(count: int) -> tuple[int, int]:
    """Returns two packed integers: one with 1 in each lane, one with n * _GAMMA in the n-th."""
    ones = steps = 0
    for lane in range(count):
        ones |= 1 << lane * _LANE_BITS
        steps |= (lane + 1) * _GAMMA << lane * _LANE_BITS
    return ones, steps
