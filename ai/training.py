"""Learning the value of a turn's end from self-play, by TD(λ) over the latest games."""

from collections import deque
from collections.abc import Callable
from random import Random

import numpy as np

from cardhall.ai.master import count_inputs
from cardhall.ai.network import Array, Network, as_rows, squash
from cardhall.ai.self_play import play_game

_UNITS = 32
_GAMES_PER_ROUND = 100
_SHARE_REMEMBERED = 0.5
"""Of all rounds so far. Older games were played too badly to learn from."""
_LAMBDA = 0.6
_BATCH = 256
_STEPS_PER_ROUND = 300
_FIRST_RATE, _LAST_RATE = 2e-3, 1e-4
_DECAY = 0.05
_FIRST_NOISE, _LAST_NOISE = 0.1, 0.02
"""Added to each logit in self-play, so that second-best turns are tried too."""


def train(game: str, games: int, seed: int, report: Callable[[int], None]) -> Network:
    """After each round, calls `report` with the number of games in it."""
    learner, rng = _Learner(count_inputs(game), seed), Random(f"training/{seed}")
    rounds: deque[_Round] = deque()
    played = 0
    while played < games:
        progress, count = played / games, min(_GAMES_PER_ROUND, games - played)
        noise = _FIRST_NOISE + (_LAST_NOISE - _FIRST_NOISE) * progress
        rounds.append(_Round.play(game, count, learner, noise, rng))
        played += count
        while len(rounds) > 1 + _SHARE_REMEMBERED * played / _GAMES_PER_ROUND:
            rounds.popleft()
        learner.fit(list(rounds), _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * progress)
        report(count)
    return learner.network()


class _Round:
    """The ends of turns from some games, each seat's in order."""

    def __init__(self, inputs: Array, rewards: Array, turns_left: Array) -> None:
        self.inputs, self.rewards, self.turns_left = inputs, rewards, turns_left

    @classmethod
    def play(
        cls, game: str, games: int, learner: "_Learner", noise: float, rng: Random
    ) -> "_Round":
        network, width = learner.network(), count_inputs(game)

        def evaluate(inputs: list[int]) -> list[float]:
            logits = network.logits(as_rows(inputs, width))
            logits += noise * learner.rng.standard_normal(len(logits), np.float32)
            values: list[float] = squash(logits).tolist()
            return values

        episodes = [each for _ in range(games) for each in play_game(game, evaluate, rng)]
        lengths = [len(each.inputs) // width for each in episodes]
        return cls(
            as_rows([value for each in episodes for value in each.inputs], width),
            np.repeat([each.reward for each in episodes], lengths).astype(np.float32),
            np.array([left for length in lengths for left in reversed(range(length))]),
        )

    def targets(self, network: Network) -> Array:
        """Each end should be worth a blend of the seat's later ends and the result."""
        values = squash(network.logits(self.inputs)).tolist()
        targets = self.rewards.tolist()
        for index in np.flatnonzero(self.turns_left)[::-1].tolist():
            targets[index] = (1 - _LAMBDA) * values[index + 1] + _LAMBDA * targets[index + 1]
        return np.array(targets, np.float32)


class _Learner:
    """AdamW on the cross-entropy. It sees standardised inputs; the finished network, raw ones."""

    def __init__(self, inputs: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed % 2**64)
        self._network = Network(
            self.rng.standard_normal((inputs, _UNITS), np.float32) * (0.5 / inputs**0.5),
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

    def fit(self, rounds: list[_Round], rate: float) -> None:
        network = self.network()
        chosen = [rounds[index] for index in self.rng.permutation(len(rounds))[:24]]
        inputs = np.concatenate([each.inputs for each in chosen])
        targets = np.concatenate([each.targets(network) for each in chosen])
        if not self._steps:
            self._mean, self._spread = inputs.mean(0), np.maximum(inputs.std(0), 0.5)
        for _ in range(min(_STEPS_PER_ROUND, 2 * len(inputs) // _BATCH + 1)):
            batch = self.rng.integers(len(inputs), size=_BATCH)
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
            momentum += 0.1 * (gradient - momentum)
            square += 0.001 * (gradient * gradient - square)
            typical = np.sqrt(square / (1 - 0.999**self._steps)) + 1e-8
            weights -= rate * (momentum / typical + _DECAY * weights)
