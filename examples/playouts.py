"""A bot that tries each action in sampled worlds, and sees how the game goes on."""

from random import Random
from statistics import fmean

from cardhall.ai import Bot, param
from cardhall.ai.toolkit import candidates, evaluate, greedy, playout
from cardhall.engine import Action, State, View


class Playouts(Bot):
    """Takes the action after which greedy play leaves it the best chances."""

    samples: int = param(16, low=1, high=1000, help="Deals of the hidden cards", effort=True)
    turns: int = param(0, low=0, high=50, help="Turns to play out before judging", effort=True)

    def choose(self, view: View, rng: Random) -> Action:
        values = self.analyse(view, rng)
        return max(values, key=values.__getitem__)

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        # Every action is tried in the same sampled worlds, so that luck cancels out.
        worlds = [view.sample(rng) for _ in range(self.samples)]
        actions = dict.fromkeys([greedy(view), *candidates(worlds[0])])  # greedy's wins a tie
        return {
            action: fmean(self.attempt(action, world) for world in worlds) for action in actions
        }

    def attempt(self, action: Action, world: State) -> float:
        seat, state = world.to_move, world.copy()
        state.apply(action)
        playout(state, turns=self.turns)
        return evaluate(state, seat)
