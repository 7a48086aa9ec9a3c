"""Learning the value of a turn's end from self-play, by TD(λ) over the latest games."""

from collections import deque
from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from cardhall.ai.learning.inputs import count_inputs
from cardhall.ai.learning.learner import Learner
from cardhall.ai.learning.network import Array, Network, as_rows, squash
from cardhall.ai.learning.self_play import Episode, play_game
from cardhall.ai.search.turn_search import Evaluate

_GAMES_PER_ROUND = 100
_SHARE_REMEMBERED = 0.6
"""Of all rounds so far. Older games were played too badly to learn from."""
_ROUNDS_PER_FIT = 24
_LAMBDA = 0.5
# These two fall evenly, from the first round to the last.
_RATE = (2e-3, 1e-4)
_NOISE = (0.1, 0.02)
"""Added to each logit in self-play, so that second-best turns are tried too."""


def train(game: str, games: int, seed: int, report: Callable[[int], None]) -> Network:
    """After each round, calls `report` with the number of games in it."""
    rng, width = Random(f"training/{seed}"), count_inputs(game)
    numpy_rng = np.random.default_rng(rng.getrandbits(64))
    learner = Learner(width, numpy_rng)
    rounds: deque[_Round] = deque()
    for played in range(0, games, _GAMES_PER_ROUND):
        rate, noise = (first + (last - first) * played / games for first, last in (_RATE, _NOISE))
        network, count = learner.network(), min(_GAMES_PER_ROUND, games - played)
        evaluate = _noisy(network, noise, numpy_rng)
        episodes = [each for _ in range(count) for each in play_game(game, evaluate, rng)]
        rounds.append(_Round(episodes, width))
        if len(rounds) > 1 + _SHARE_REMEMBERED * played / _GAMES_PER_ROUND:
            rounds.popleft()
        chosen = rng.sample(rounds, min(len(rounds), _ROUNDS_PER_FIT))
        inputs = np.concatenate([each.inputs for each in chosen])
        learner.fit(inputs, np.concatenate([each.targets(network) for each in chosen]), rate)
        report(count)
    return learner.network()


def _noisy(network: Network, noise: float, rng: np.random.Generator) -> Evaluate:
    def evaluate(inputs: list[int]) -> list[float]:
        logits = network.logits(as_rows(inputs, len(network.direct)))
        logits += noise * rng.standard_normal(len(logits), np.float32)
        values: list[float] = squash(logits).tolist()
        return values

    return evaluate


class _Round:
    """The ends of turns from some games, each seat's in order."""

    def __init__(self, episodes: Sequence[Episode], width: int) -> None:
        self.inputs = as_rows([value for each in episodes for value in each.inputs], width)
        self._episodes = [(len(each.inputs) // width, each.reward) for each in episodes]

    def targets(self, network: Network) -> Array:
        """Each end should be worth a blend of the seat's later ends and the result."""
        values = squash(network.logits(self.inputs)).tolist()
        targets = []
        for turns, target in reversed(self._episodes):
            for _ in range(turns):
                targets.append(target)
                target = (1 - _LAMBDA) * values.pop() + _LAMBDA * target
        return np.array(targets[::-1], np.float32)
