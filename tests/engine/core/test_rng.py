"""The generator, which no release may change."""

import pytest

from cardhall.engine.core.rng import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


@pytest.mark.parametrize("size", [0, 1, 2, 114])
@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_shuffle_draws_what_single_calls_would(size, seed):
    at_once, singly = Rng(seed), Rng(seed)
    cards, expected = list(range(size)), list(range(size))
    at_once.shuffle(cards)
    for last in range(size - 1, 0, -1):
        other = singly.below(last + 1)
        expected[last], expected[other] = expected[other], expected[last]
    assert (cards, at_once.seed) == (expected, singly.seed)
