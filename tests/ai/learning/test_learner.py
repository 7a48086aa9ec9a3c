"""The arithmetic of learning."""

import numpy as np
import pytest

from cardhall.ai.learning.learner import Learner, gradients
from cardhall.ai.learning.network import sigmoid

RNG = np.random.default_rng(0)
INPUTS = (RNG.standard_normal((2000, 4)) * [1, 10, 100, 1] + 50).astype(np.float32)
TARGETS = ((INPUTS[:, 0] > 50) == (INPUTS[:, 2] > 50)).astype(np.float32)


def values(network, inputs=INPUTS):
    return sigmoid(network.logits(network.units(inputs)))


@pytest.fixture(scope="module")
def network():
    learner = Learner("grandmaster", INPUTS, np.random.default_rng(1), None)
    for _ in range(30):
        learner.fit(INPUTS, TARGETS, 0.01)
    return learner.network()


def test_it_learns_what_no_straight_line_can_tell_apart(network):
    assert np.mean((values(network) > 0.5) == TARGETS) > 0.95


def test_it_goes_on_from_a_network_under_another_standard(network):
    resumed = Learner("grandmaster", INPUTS[:50] * 2, np.random.default_rng(1), network).network()
    assert values(resumed) == pytest.approx(values(network), abs=0.01)


def test_the_gradients_are_those_of_the_cross_entropy(network):
    inputs, targets = INPUTS[:200].astype(np.float64), 1 - TARGETS[:200]

    def loss():
        logits = network.logits(network.units(inputs))
        return np.mean(np.logaddexp(0, logits) - targets * logits)

    for array, gradient in zip(network.arrays(), gradients(network, inputs, targets), strict=True):
        at = np.unravel_index(np.abs(gradient).argmax(), gradient.shape)
        before, weight = loss(), array[at]
        array[at] += 1e-5
        slope, array[at] = (loss() - before) / (array[at] - weight), weight
        assert slope == pytest.approx(gradient[at], rel=0.05)
