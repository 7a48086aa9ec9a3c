"""A bot with no search: it follows `greedy`, except where a rule of thumb knows better."""

from random import Random
from typing import Any

from cardhall.ai import Bot, param
from cardhall.ai.toolkit import greedy
from cardhall.engine import Action


class Heuristic(Bot):
    """Plays greedily, but lets small pyramids grow before it scores them."""

    least_points: int = param(12, low=0, high=60, help="The smallest pyramid that it scores")

    def choose(self, view: Any, rng: Random) -> Action:
        """The view is typed `Any`, since this reads the fields of one game."""
        action: Any = greedy(view)
        if action.kind == "score":
            pyramid = view.pyramids[view.seat][action.site]
            draws: list[Action] = [each for each in view.legal_actions() if each.kind == "draw"]
            if draws and pyramid.points < self.least_points:
                return draws[0]
        chosen: Action = action
        return chosen
