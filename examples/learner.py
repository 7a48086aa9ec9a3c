"""A linear policy for Primo, learned by REINFORCE. It needs the extra `rl` only to learn.

python examples/learner.py
cardhall duel primo examples/learner.py random
"""

from functools import cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardhall.ai import Bot, param, rl
from cardhall.engine import Action, View

Array = NDArray[np.float64]
GAMES, RATE, DISCOUNT = 300, 0.05, 0.9
load = cache(np.load)


def chances(weights: Array, seen: rl.Observation) -> Array:
    scores = np.where(seen["action_mask"], weights @ seen["observation"], -np.inf)
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())


def learn(games: int) -> Array:
    """The end of a game is far away, so every card that leaves the pile is rewarded instead."""
    env: Any = rl.env("primo", [None, "random"])
    rng = np.random.default_rng(0)
    env.reset(seed=0)
    first = env.observe(env.agent_selection)
    weights = np.zeros((len(first["action_mask"]), len(first["observation"])))
    for _game in range(games):
        gradient, trace, left = np.zeros_like(weights), np.zeros_like(weights), cards_left(env)
        steps = 0
        while not env.terminations[env.agent_selection]:
            odds = chances(weights, seen := env.observe(env.agent_selection))
            env.step(step := int(rng.choice(len(odds), p=odds)))
            surprise = np.eye(len(odds))[step] - odds
            trace = DISCOUNT * trace + np.outer(surprise, seen["observation"])
            gradient += (left - (left := cards_left(env))) * trace
            steps += 1
        weights += RATE * gradient / np.sqrt(steps)
        env.reset()
    return weights


def cards_left(env: Any) -> int:
    view = env.view(env.agent_selection)
    return int(view.pile_sizes[view.seat] + len(view.hand))


class Learner(Bot):
    """Plays by the weights that running this file has learned."""

    weights: str = param("learner.npy", help="The file that running learner.py writes")

    def choose(self, view: View, rng: Random) -> Action:
        def policy(seen: rl.Observation) -> int:
            odds = chances(load(self.weights), seen).tolist()
            return rng.choices(range(len(odds)), odds)[0]

        return rl.choose(view, policy)


if __name__ == "__main__":
    np.save("learner.npy", learn(GAMES))
