"""The bot `master`. Other bots are measured against it, so its choices must never change."""

from collections.abc import Mapping
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, ClassVar

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import load_network, shipped_network
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import param
from cardhall.ai.search.learned import Learned
from cardhall.ai.search.sampler import sample_worlds
from cardhall.ai.search.tactics import Breadth
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import Action, State, View
from cardhall.engine.core.messages import N_

if TYPE_CHECKING:
    from cardhall.ai.learning.network import Network


class Master(Bot):
    """Searches its whole turn, and values each end with a network learned by self-play."""

    samples: int = param(
        64,
        low=1,
        high=2000,
        label=N_("Deals imagined"),
        help=N_("Deals of the hidden cards to average over"),
        effort=True,
    )
    max_nodes: int = param(
        2000,
        low=2,
        high=100_000,
        label=N_("Positions searched"),
        help=N_("Positions after which lines end greedily"),
        effort=True,
    )
    weights: str = param(
        "",
        label=N_("File of weights"),
        help=N_("A file from `cardhall train`; if empty, the shipped weights"),
    )
    _files: Mapping[str, bytes] = {}
    """The content of the weights file by its name, if it was sent along with the bot to a worker.
    """
    _shipped: ClassVar[str] = "master"
    """The name of the shipped network that this strategy uses by default."""

    def choose(self, view: View, rng: Random) -> Action:
        tactics = TACTICS[view.game]
        if trade := tactics.bargain(view, rng):
            return trade
        return self._best(view, rng) if view.turn == view.seat else tactics.greedy(view)

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        """Estimates the winning chance after each action, best first. It is empty out of turn."""
        return best_first(self._values(view, view.sample(rng), rng))

    def new_search(self, start: State) -> TurnSearch:
        """Makes a new search for the turn that is in progress in the state `start`."""
        return TurnSearch(TACTICS[start.game], start, self._evaluator(start), self._breadth(start))

    @classmethod
    def read_network(cls, game: str, file: str, content: bytes | None) -> "Network":
        """Loads a network from a file. Raises BadInput if this strategy cannot play with it."""
        return load_network(game, file, content)

    @classmethod
    def _import_libraries(cls) -> None:
        import_module("cardhall.ai.learning.network")

    def _best(self, view: View, rng: Random) -> Action:
        state = view.sample(rng)
        candidates = self._breadth(state).candidates(state, None)
        if len(candidates) == 1:
            return candidates[0]
        return next(iter(best_first(self._values(view, state, rng))))

    def _values(self, view: View, state: State, rng: Random) -> dict[Action, float]:
        if view.turn != view.seat:
            return {}
        return self.new_search(state).values(state, sample_worlds(view, rng, self.samples))

    def _breadth(self, start: State) -> Breadth:
        return Breadth(TACTICS[start.game].required_training().master_candidates, self.max_nodes)

    def _evaluator(self, start: State) -> Learned:
        return Learned(TACTICS[start.game], self._network(start.game), start)

    def _network(self, game: str) -> "Network":
        if self.weights:
            return self.read_network(game, self.weights, self._files.get(self.weights))
        return shipped_network(game, self._shipped)


def best_first(values: dict[Action, float]) -> dict[Action, float]:
    return dict(sorted(values.items(), key=lambda item: -item[1]))
