"""The strongest bot."""

from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import parse_weights, read_weights, shipped_weights
from cardhall.ai.learning.inputs import count_inputs
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import param
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import Action, State, View
from cardhall.engine.core.errors import located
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
    """The content of `weights`, where it has come with the bot and not from this machine."""

    def choose(self, view: View, rng: Random) -> Action:
        tactics = TACTICS[view.game]
        if trade := tactics.bargain(view, rng):
            return trade
        if view.turn != view.seat:
            return tactics.greedy(view)
        state = view.sample(rng)
        choices = tactics.required_training().encoder(state).choices(state, None)
        return choices[0] if len(choices) == 1 else next(iter(self._values(view, state, rng)))

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        """Roughly the chance of a win after each action, best first. Out of turn, nothing."""
        return self._values(view, view.sample(rng), rng) if view.turn == view.seat else {}

    @classmethod
    def _import_libraries(cls) -> None:
        import_module("cardhall.ai.learning.network")

    def _values(self, view: View, state: State, rng: Random) -> dict[Action, float]:
        search = search_of(self, state)
        values = search.values(state, lambda: [view.sample(rng) for _ in range(self.samples)])
        return dict(sorted(values.items(), key=lambda item: -item[1]))


def shipped_network(game: str) -> "Network":
    return _network(game, "", None)


def search_of(bot: Master, state: State) -> TurnSearch:
    """A fresh one, for the turn that is under way in `state`."""
    evaluate = _network(state.game, bot.weights, bot._files.get(bot.weights)).evaluate
    return TurnSearch(TACTICS[state.game], state, evaluate, bot.max_nodes)


def describe_weights(game: str, file: str) -> str:
    """Equal for files that hold the same weights. Raises BadInput for a bad one."""
    return str(_network(game, file, read_weights(file)).to_json(game))


@lru_cache(maxsize=64)
def _network(game: str, file: str, content: bytes | None) -> "Network":
    from cardhall.ai.learning.network import Network  # noqa: PLC0415 (a config needs no numpy)

    file = file or str(shipped_weights(game))
    content = read_weights(file) if content is None else content
    with located(file):
        return Network.from_json(parse_weights(content), game, count_inputs(game))
