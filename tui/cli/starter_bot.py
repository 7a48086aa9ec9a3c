"""A bot for Cardhall. The manual's docs/bots/README.md says how to make it stronger."""

from random import Random

from cardhall.ai import Bot, param
from cardhall.ai.toolkit import candidates, greedy
from cardhall.engine import Action, View


class MyBot(Bot):
    """Follows greedy, and now and then tries something else."""

    whim: float = param(0.05, low=0.0, high=1.0, help="How often it tries something else")

    def choose(self, view: View, rng: Random) -> Action:
        # `view` is all that this seat knows: print(view) draws it.
        # Take all randomness from `rng`, and keep nothing on `self`, so that games repeat.
        if rng.random() < self.whim:
            world = view.sample(rng)  # a full state, with the hidden cards dealt at random
            return rng.choice(candidates(world))
        return greedy(view)
