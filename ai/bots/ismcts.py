"""The bot that plays by Monte Carlo tree search over sampled states."""

from random import Random

from cardhall.ai.bots.game_defaults import adapted_to_game, with_game_defaults
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import Parameter, param
from cardhall.ai.search.evaluator import Measure
from cardhall.ai.search.search_tree import SearchTree
from cardhall.engine import Action, View
from cardhall.engine.core.messages import N_


class Ismcts(Bot):
    """Information-set Monte Carlo tree search: each simulation deals the hidden cards anew."""

    simulations: int = param(
        300,
        low=1,
        high=1_000_000,
        label=N_("Simulations"),
        help=N_("Simulations for each decision"),
        effort=True,
    )
    horizon: int = param(
        1,
        low=1,
        high=100,
        label=N_("Rounds played out"),
        help=N_("Rounds that a simulation lasts"),
        effort=True,
    )
    exploration: float = param(
        0.2,
        low=0.0,
        high=10.0,
        label=N_("Curiosity"),
        help=N_("How much it favours actions that it has seldom tried"),
    )

    @classmethod
    def parameters(cls, game: str | None = None) -> dict[str, Parameter]:
        return with_game_defaults(super().parameters(game), "ismcts", game)

    def choose(self, view: View, rng: Random) -> Action:
        tactics = TACTICS[view.game]
        if trade := tactics.bargain(view, rng):
            return trade
        candidates = tactics.quick_candidates(view.sample(rng), None)
        return candidates[0] if len(candidates) == 1 else next(iter(self.analyse(view, rng)))

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        """Returns the share of the simulations that began with each action, highest first."""
        tactics, bot = TACTICS[view.game], adapted_to_game(self, "ismcts", view.game)
        tree = SearchTree(tactics, Measure(tactics.prospects), bot.exploration, bot.horizon)
        tree.grow(view, bot.simulations, rng)
        children = list(tree.root.children.items())
        children.sort(key=lambda child: (-child[1].visits, -child[1].total))
        return {action: node.visits / bot.simulations for action, node in children}
