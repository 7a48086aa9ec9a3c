"""Fits a network to target values, by minimising the cross-entropy with AdamW."""

from copy import deepcopy
from dataclasses import replace
from itertools import pairwise

import numpy as np

from cardhall.ai.learning.network import Array, Network, sigmoid

_UNITS = (192, 32)
_BATCH = 512
_DECAY = 0.2
_MOMENTUM, _SQUARE_MOMENTUM = 0.9, 0.999
_LEAST_SPREAD = 0.5


class Learner:
    """The optimiser of one network, which it trains on standardised inputs.

    The networks that it hands out have the standardisation built in, and take raw inputs.
    """

    def __init__(
        self, encoder: str, typical: Array, rng: np.random.Generator, start: Network | None
    ) -> None:
        """Starts from the network `start`, or from random weights if that is None.

        The `typical` inputs give the mean and the spread for the standardisation.
        """
        self._rng = rng
        self._mean = typical.mean(0, np.float64).astype(np.float32)
        self._spread = np.maximum(typical.std(0, np.float64), _LEAST_SPREAD).astype(np.float32)
        if start:
            self._network = _rescaled(start, self._spread, self._mean)
        else:
            self._network = _untrained(encoder, len(self._mean), rng)
        self._momenta = [np.zeros_like(array) for array in self._network.arrays()]
        self._squares = [np.zeros_like(array) for array in self._network.arrays()]
        self._steps = 0

    def network(self) -> Network:
        """Returns a copy of the network as trained so far, which takes raw inputs."""
        return _rescaled(self._network, 1 / self._spread, -self._mean / self._spread)

    def fit(self, inputs: Array, targets: Array, rate: float) -> None:
        """Trains for one epoch, on minibatches in random order, at this learning rate."""
        order = self._rng.permutation(len(inputs))
        for batch in np.array_split(order, len(order) // _BATCH + 1):
            self._step((inputs[batch] - self._mean) / self._spread, targets[batch], rate)

    def _step(self, inputs: Array, targets: Array, rate: float) -> None:
        self._steps += 1
        for weights, gradient, momentum, square in zip(
            self._network.arrays(),
            gradients(self._network, inputs, targets),
            self._momenta,
            self._squares,
            strict=True,
        ):
            momentum += (1 - _MOMENTUM) * (gradient - momentum)
            square += (1 - _SQUARE_MOMENTUM) * (gradient * gradient - square)
            typical = np.sqrt(square / (1 - _SQUARE_MOMENTUM**self._steps)) + 1e-8
            weights -= rate * (momentum / typical + _DECAY * weights)


def gradients(network: Network, inputs: Array, targets: Array) -> list[Array]:
    """Returns the gradient of the mean cross-entropy for each of the network's arrays."""
    units = network.units(inputs)
    errors = ((sigmoid(network.logits(units)) - targets) / len(inputs)).astype(np.float32)
    found: list[Array] = [errors @ units[-1], errors @ inputs, errors.sum(keepdims=True)]
    deltas = np.outer(errors, network.output)
    for layer in reversed(range(len(network.layers))):
        deltas *= units[layer + 1] > 0
        found[:0] = [units[layer].T @ deltas, deltas.sum(0)]
        if layer:
            deltas = deltas @ network.layers[layer][0].T
    return found


def _untrained(encoder: str, inputs: int, rng: np.random.Generator) -> Network:
    layers = [
        (
            rng.standard_normal((before, units), np.float32) / before**0.5,
            np.zeros(units, np.float32),
        )
        for before, units in pairwise((inputs, *_UNITS))
    ]
    output, direct, bias = (np.zeros(size, np.float32) for size in (_UNITS[-1], inputs, 1))
    return Network(encoder, layers, output, direct, bias)


def _rescaled(network: Network, scale: Array, shift: Array) -> Network:
    """Returns a network whose output for `x` is that of `network` for `x * scale + shift`."""
    (weights, biases), *later = deepcopy(network.layers)
    return replace(
        network,
        layers=[(weights * scale[:, None], biases + shift @ weights), *later],
        output=network.output.copy(),
        direct=network.direct * scale,
        bias=network.bias + shift @ network.direct,
    )
