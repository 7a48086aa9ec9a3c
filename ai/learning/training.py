"""Learning the value of a turn's end from self-play, by TD(λ) over the latest games."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

import numpy as np

from cardhall.ai.learning.learner import Learner
from cardhall.ai.learning.network import Array, Network, squash
from cardhall.ai.learning.self_play import ENCODER, Batch, Episode, Harvest

PlayAll = Callable[[Callable[[Batch], Harvest], list[Batch]], Iterable[Harvest]]
"""`map`, or an executor's."""

_GAMES_PER_BATCH = 10
_GAMES_PER_ROUND = 200
_CHECKPOINTS = 20
_APPRENTICESHIP = 0.02
"""In this share of the games `master` plays for the learner, who would only stall."""
_SHARE_REMEMBERED, _MOST_REMEMBERED = 0.6, 80
"""Of the rounds so far. Older games were played too badly to learn from."""
_ROUNDS_PER_FIT = 12
# These fall evenly, from the first round to the last.
_LAMBDA = (0.75, 0.5)
_RATE = (1e-3, 1e-5)
_NOISE = (0.06, 0.015)


@dataclass(frozen=True)
class Checkpoint:
    games: int
    network: Network
    exams: int
    """The games among copies of `master` since the checkpoint before."""
    win_share: float
    """In those."""


def train(
    game: str,
    games: int,
    seed: int,
    play_all: PlayAll,
    earlier: Sequence[Checkpoint],
    report: Callable[[int], None],
) -> Iterator[Checkpoint]:
    """Goes on from the `earlier` checkpoints. It reports the number of games in each batch."""
    pool = [each.network for each in earlier]
    begin, network = (earlier[-1].games, pool[-1]) if earlier else (0, None)
    rng = Random(f"training/{seed}/{begin}")
    rounds: deque[_Round] = deque()
    learner, exams = None, []
    for played in range(begin, games, _GAMES_PER_ROUND):
        done, until = played / games, min(games, played + _GAMES_PER_ROUND)
        batches = [
            Batch(
                game,
                min(_GAMES_PER_BATCH, until - first),
                f"self-play/{seed}/{first}",
                network if done >= _APPRENTICESHIP else None,
                rng.choice(pool[len(pool) // 2 :]) if pool else None,
                _between(_NOISE, done),
            )
            for first in range(played, until, _GAMES_PER_BATCH)
        ]
        episodes = []
        for batch, harvest in zip(batches, play_all(Batch.play, batches), strict=True):
            episodes += harvest.episodes
            exams.append(harvest.exam)
            report(batch.games)
        rounds.append(_Round(episodes))
        if len(rounds) > min(_MOST_REMEMBERED, 1 + _SHARE_REMEMBERED * played / _GAMES_PER_ROUND):
            rounds.popleft()
        if learner is None:
            numpy_rng = np.random.default_rng(rng.getrandbits(64))
            learner = Learner(ENCODER, rounds[0].inputs(), numpy_rng, network)
        _fit(learner, rng.sample(rounds, min(len(rounds), _ROUNDS_PER_FIT)), done)
        network = learner.network()
        if until * _CHECKPOINTS // games > played * _CHECKPOINTS // games:
            yield Checkpoint(until, network, len(exams), fmean(exams))
            pool, exams = [*pool, network], []


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


def _fit(learner: Learner, rounds: list["_Round"], done: float) -> None:
    network = learner.network()
    targets = [each.targets(network, _between(_LAMBDA, done)) for each in rounds]
    inputs = np.concatenate([each.inputs() for each in rounds])
    learner.fit(inputs, np.concatenate(targets), _between(_RATE, done))


class _Round:
    """The ends of turns from some games, each seat's in order."""

    def __init__(self, episodes: Sequence[Episode]) -> None:
        self._inputs = np.concatenate([each.inputs for each in episodes])
        self._episodes = [(len(each.inputs), each.reward) for each in episodes]

    def inputs(self) -> Array:
        return self._inputs.astype(np.float32)

    def targets(self, network: Network, lambda_: float) -> Array:
        """Each end should be worth a blend of the seat's later ends and the result."""
        values = squash(network.logits(network.units(self.inputs()))).tolist()
        targets = []
        for turns, target in reversed(self._episodes):
            for _ in range(turns):
                targets.append(target)
                target = (1 - lambda_) * values.pop() + lambda_ * target
        return np.array(targets[::-1], np.float32)
