"""Fitting a network to targets: AdamW on the cross-entropy."""

import numpy as np

from cardhall.ai.learning.network import Array, Network, squash

_UNITS = 32
_BATCH = 256
_MOST_STEPS = 300
_DECAY = 0.3
_MOMENTUM, _SQUARE_MOMENTUM = 0.9, 0.999
_LEAST_SPREAD = 0.5


class Learner:
    """It learns on standardised inputs, and hands out networks that take raw ones."""

    def __init__(self, inputs: int, rng: np.random.Generator) -> None:
        self._rng = rng
        self._network = Network(
            rng.standard_normal((inputs, _UNITS), np.float32) * (0.5 / inputs**0.5),
            *(np.zeros(size, np.float32) for size in (_UNITS, _UNITS, inputs, 1)),
        )
        self._mean, self._spread = np.zeros(inputs, np.float32), np.ones(inputs, np.float32)
        self._momenta = [np.zeros_like(array) for array in self._network.arrays()]
        self._squares = [np.zeros_like(array) for array in self._network.arrays()]
        self._steps = 0

    def network(self) -> Network:
        own = self._network
        hidden, direct = own.hidden / self._spread[:, None], own.direct / self._spread
        return Network(
            hidden,
            own.hidden_bias - self._mean @ hidden,
            own.output.copy(),
            direct,
            own.bias - self._mean @ direct,
        )

    def fit(self, inputs: Array, targets: Array, rate: float) -> None:
        if not self._steps:
            self._mean, self._spread = inputs.mean(0), np.maximum(inputs.std(0), _LEAST_SPREAD)
        # At most two passes, or the few games at the start would be learned by heart.
        for _ in range(min(_MOST_STEPS, 2 * len(inputs) // _BATCH + 1)):
            batch = self._rng.integers(len(inputs), size=_BATCH)
            self._step((inputs[batch] - self._mean) / self._spread, targets[batch], rate)

    def _step(self, inputs: Array, targets: Array, rate: float) -> None:
        network = self._network
        units = network.units(inputs)
        errors = (squash(network.logits(inputs, units)) - targets).astype(np.float32) / len(inputs)
        blame = np.outer(errors, network.output) * (units > 0)
        gradients = [inputs.T @ blame, blame.sum(0), errors @ units, errors @ inputs, errors.sum()]
        self._steps += 1
        for weights, gradient, momentum, square in zip(
            network.arrays(), gradients, self._momenta, self._squares, strict=True
        ):
            momentum += (1 - _MOMENTUM) * (gradient - momentum)
            square += (1 - _SQUARE_MOMENTUM) * (gradient * gradient - square)
            typical = np.sqrt(square / (1 - _SQUARE_MOMENTUM**self._steps)) + 1e-8
            weights -= rate * (momentum / typical + _DECAY * weights)
