"""The generator behind every deal, shuffle, tax and die."""

import struct
from functools import cache
from typing import Any, Final, final

_MASK: Final = (1 << 64) - 1
_GAMMA: Final = 0x9E3779B97F4A7C15
_LANE_BITS: Final = 128
"""Room for the product of two 64-bit numbers."""


@final
class Rng:
    """SplitMix64. Records replay through it, so no method here may ever change its results."""

    __slots__ = ("seed",)

    def __init__(self, seed: int) -> None:
        self.seed = seed & _MASK

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (self.seed,)

    def next(self) -> int:
        self.seed = (self.seed + _GAMMA) & _MASK
        return _mix(self.seed, _MASK)

    def below(self, bound: int) -> int:
        # The bias of a remainder is under 1 in 10^17 for the sizes of a card game.
        return self.next() % bound

    def shuffle(self, items: list[Any]) -> None:
        last = len(items) - 1
        for number in self._next_many(max(0, last)):
            other = number % (last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def _next_many(self, count: int) -> tuple[int, ...]:
        """What `count` calls of `next` give, worked out side by side in the lanes of one integer.

        One at a time, 64-bit arithmetic took a fifth of a playout.
        """
        ones, steps = _lanes(count)
        masks = ones * _MASK
        mixed = _mix((self.seed * ones + steps) & masks, masks)
        self.seed = (self.seed + count * _GAMMA) & _MASK
        return struct.unpack("<" + "Q8x" * count, mixed.to_bytes(count * _LANE_BITS // 8, "little"))


def _mix(z: int, masks: int) -> int:
    z = ((z ^ (z >> 30)) & masks) * 0xBF58476D1CE4E5B9 & masks
    z = ((z ^ (z >> 27)) & masks) * 0x94D049BB133111EB & masks
    return (z ^ (z >> 31)) & masks


@cache
def _lanes(count: int) -> tuple[int, int]:
    """Two integers of `count` lanes: one with 1 in every lane, one with n * _GAMMA in lane n."""
    ones = steps = 0
    for lane in range(count):
        ones |= 1 << lane * _LANE_BITS
        steps |= (lane + 1) * _GAMMA << lane * _LANE_BITS
    return ones, steps
