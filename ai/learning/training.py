"""Trains the network that values the end of a turn, by TD(λ) on recent games of self-play."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

import numpy as np

from cardhall.ai.learning.learner import Learner
from cardhall.ai.learning.network import Array, Network, sigmoid
from cardhall.ai.learning.self_play import ENCODER, Batch, BatchResult, Episode

PlayAll = Callable[[Callable[[Batch], BatchResult], list[Batch]], Iterable[BatchResult]]
"""A function like `map` that plays batches of games and gives their results in order."""

_GAMES_PER_BATCH = 10
_GAMES_PER_ROUND = 200
_CHECKPOINTS = 20
_MOST_REMEMBERED = 80
_ROUNDS_PER_FIT = 6


@dataclass(frozen=True)
class _Schedule:
    """The hyperparameters of a training run.

    Each pair is the value in the first round and in the last, with a linear change between them.
    """

    lambda_: tuple[float, float]
    rate: tuple[float, float]
    noise: tuple[float, float]
    warm_up: float
    """The fraction of the run in which `master` plays for the untrained network, whose games would
    only stall."""
    remembered: float
    """The fraction of the rounds so far that stay in the replay buffer. Older games were played too
    badly to learn from."""


_FROM_SCRATCH = _Schedule((0.75, 0.5), (1e-3, 1e-5), (0.06, 0.015), 0.02, 0.6)
_REFINING = _Schedule((0.5, 0.3), (3e-4, 1e-5), (0.02, 0.01), 0, 1)


@dataclass(frozen=True)
class Checkpoint:
    """The network at one point of a training run, with its recent results."""

    games: int
    network: Network
    evaluation_games: int
    """The number of games among copies of `master` since the previous checkpoint."""
    win_share: float
    """The network's share of the wins in the evaluation games."""


def train(
    game: str,
    games: int,
    seed: int,
    play_all: PlayAll,
    earlier: Sequence[Checkpoint],
    report: Callable[[int], None],
    start: Network | None = None,
) -> Iterator[Checkpoint]:
    """Trains a network on `games` games of self-play, and yields its checkpoints.

    It goes on from the last of the `earlier` checkpoints. If there is none, it refines `start`, or
    else begins with random weights. `report` is called with the number of games in each finished
    batch.
    """
    schedule, pool = (_REFINING, [start]) if start else (_FROM_SCRATCH, [])
    pool += [checkpoint.network for checkpoint in earlier]
    begin, network = earlier[-1].games if earlier else 0, pool[-1] if pool else None
    rng = Random(f"training/{seed}/{begin}")
    rounds: deque[_Round] = deque()
    learner, evaluation_shares = None, []
    for played in range(begin, games, _GAMES_PER_ROUND):
        done, until = played / games, min(games, played + _GAMES_PER_ROUND)
        batches = [
            Batch(
                game,
                min(_GAMES_PER_BATCH, until - first),
                f"self-play/{seed}/{first}",
                network if done >= schedule.warm_up else None,
                rng.choice(pool[len(pool) // 2 :]) if pool else None,
                _between(schedule.noise, done),
            )
            for first in range(played, until, _GAMES_PER_BATCH)
        ]
        episodes = []
        for batch, result in zip(batches, play_all(Batch.play, batches), strict=True):
            episodes += result.episodes
            evaluation_shares.append(result.evaluation_share)
            report(batch.games)
        rounds.append(_Round(episodes))
        if len(rounds) > min(_MOST_REMEMBERED, 1 + schedule.remembered * played / _GAMES_PER_ROUND):
            rounds.popleft()
        if learner is None:
            numpy_rng = np.random.default_rng(rng.getrandbits(64))
            learner = Learner(ENCODER, rounds[0].inputs(), numpy_rng, network)
        _fit(learner, rng.sample(rounds, min(len(rounds), _ROUNDS_PER_FIT)), schedule, done)
        network = learner.network()
        if until * _CHECKPOINTS // games > played * _CHECKPOINTS // games:
            yield Checkpoint(until, network, len(evaluation_shares), fmean(evaluation_shares))
            pool, evaluation_shares = [*pool, network], []


def _between(ends: tuple[float, float], done: float) -> float:
    """Interpolates between a first and a last value, when the fraction `done` of a run is over."""
    return ends[0] + (ends[1] - ends[0]) * done


def _fit(learner: Learner, rounds: list["_Round"], schedule: _Schedule, done: float) -> None:
    network = learner.network()
    targets = [round_.targets(network, _between(schedule.lambda_, done)) for round_ in rounds]
    inputs = np.concatenate([round_.inputs() for round_ in rounds])
    learner.fit(inputs, np.concatenate(targets), _between(schedule.rate, done))


class _Round:
    """The end-of-turn positions from one round of games, each seat's in the order of play."""

    def __init__(self, episodes: Sequence[Episode]) -> None:
        self._inputs = np.concatenate([episode.inputs for episode in episodes])
        self._episodes = [(len(episode.inputs), episode.reward) for episode in episodes]

    def inputs(self) -> Array:
        return self._inputs.astype(np.float32)

    def targets(self, network: Network, lambda_: float) -> Array:
        """Returns each position's λ-return: a blend of the seat's later values and its result."""
        values = sigmoid(network.logits(network.units(self.inputs()))).tolist()
        targets = []
        for turns, target in reversed(self._episodes):
            for _ in range(turns):
                targets.append(target)
                target = (1 - lambda_) * values.pop() + lambda_ * target
        return np.array(targets[::-1], np.float32)
