"""A linear policy for Primo, learned by REINFORCE. It needs the extra `rl` only to learn.

python examples/learner.py
cardhall duel primo examples/learner.py random
"""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardhall.ai import Bot, param, rl
from cardhall.engine import Action, View

Array = NDArray[np.float64]
GAMES, RATE, DISCOUNT = 300, 0.05, 0.9
HERE = Path(__file__).parent
load = cache(np.load)


def chances(weights: Array, seen: rl.Observation) -> Array:
    """Returns the policy's probability for each step: a softmax over the allowed ones."""
    scores = np.where(seen["action_mask"], weights @ seen["observation"], -np.inf)
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())


def learn(games: int) -> Array:
    """Trains the policy's weights on this many games against `random`.

    The end of a game is far away, so the reward is each card that the agent gets rid of.
    """
    env: Any = rl.env("primo", [None, "random"])
    rng = np.random.default_rng(0)
    env.reset(seed=0)
    first = env.observe(env.agent_selection)
    weights = np.zeros((len(first["action_mask"]), len(first["observation"])))
    for _game in range(games):
        gradient, trace, left = np.zeros_like(weights), np.zeros_like(weights), cards_left(env)
        steps = 0
        while not env.terminations[env.agent_selection]:
            seen = env.observe(env.agent_selection)
            odds = chances(weights, seen)
            step = int(rng.choice(len(odds), p=odds))
            env.step(step)
            surprise = np.eye(len(odds))[step] - odds
            trace = DISCOUNT * trace + np.outer(surprise, seen["observation"])
            left_before, left = left, cards_left(env)
            gradient += (left_before - left) * trace
            steps += 1
        weights += RATE * gradient / np.sqrt(steps)
        env.reset()
    return weights


def cards_left(env: Any) -> int:
    view = env.view(env.agent_selection)
    return int(view.pile_sizes[view.seat] + len(view.hand))


class Learner(Bot):
    """Plays by the weights that running this file has learned."""

    weights: str = param("learner.npy", help="The file that learner.py writes beside itself")

    def choose(self, view: View, rng: Random) -> Action:
        def policy(seen: rl.Observation) -> int:
            odds = chances(load(HERE / self.weights), seen).tolist()
            return rng.choices(range(len(odds)), odds)[0]

        return rl.choose(view, policy)


if __name__ == "__main__":
    np.save(HERE / "learner.npy", learn(GAMES))
