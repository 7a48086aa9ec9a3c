"""The strongest built-in bot, which extends `master`."""

from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from cardhall.ai.bots.game_defaults import adapted_to_game, with_game_defaults
from cardhall.ai.bots.master import Master
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.parameters import Parameter, param
from cardhall.ai.search.evaluator import End
from cardhall.ai.search.learned import Learned
from cardhall.ai.search.replies import Replies
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import Action, BadInput, State, View
from cardhall.engine.core.messages import N_

if TYPE_CHECKING:
    from cardhall.ai.learning.network import Network

_SAMPLES_FOR_A_BID = 8
_WORTH_ASKING = 0.002
"""The least expected gain for which the bot offers a trade. A smaller one would only annoy."""


class Grandmaster(Master):
    """Like master with a larger network, but it thinks out of turn, and past its own."""

    replies: int = param(
        0,
        low=0,
        high=100,
        label=N_("Replies tried"),
        help=N_("Best ends of a turn to which it tries the others' replies"),
        effort=True,
    )
    inference: bool = param(
        False,
        label=N_("Reading hands"),
        help=N_("Whether it draws conclusions from what the others pass up"),
    )
    answers: bool = param(
        True,
        label=N_("Weighing answers"),
        help=N_("Whether it decides its answers by value, and not as greedy does"),
    )
    trades: bool = param(
        True,
        label=N_("Offering by value"),
        help=N_("Whether it decides its offers by value, and not as greedy does"),
    )
    _shipped = "grandmaster"

    @classmethod
    def parameters(cls, game: str | None = None) -> dict[str, Parameter]:
        return with_game_defaults(super().parameters(game), "grandmaster", game)

    def choose(self, view: View, rng: Random) -> Action:
        if not (self.trades if view.turn == view.seat else self.answers):
            return super().choose(view, rng)
        return self._offer(view, rng) or self._best(view, rng)

    @classmethod
    def read_network(cls, game: str, file: str, content: bytes | None) -> "Network":
        network = super().read_network(game, file, content)
        if network.encoder != cls._shipped:
            raise BadInput(
                "{file} has weights for master. They know only the ends of its own turns, which is "
                "too little for grandmaster.",
                file=file,
            )
        return network

    def new_sampler(self, view: View, rng: Random) -> Sampler:
        return Sampler(view, rng, TACTICS[view.game].likelihood(view) if self.inference else None)

    def _offer(self, view: View, rng: Random) -> Action | None:
        """Returns the trade offer with the highest expected gain, or None if none is worth it."""
        bids = TACTICS[view.game].bids(view, lambda: self.new_sampler(view, rng).draw(self.samples))
        if not bids:
            return None

        def worth(state: State) -> float:
            worlds = Sampler(state.view(view.seat), rng).worlds(_SAMPLES_FOR_A_BID)
            return max(self.new_search(state).values(state, worlds).values())

        now = worth(view.sample(rng))
        gains = {bid.offer: bid.chance * (worth(bid.accepted) - now) for bid in bids}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] >= _WORTH_ASKING else None

    def _values(self, view: View, state: State, rng: Random) -> dict[Action, float]:
        tactics, worlds = TACTICS[view.game], self.new_sampler(view, rng).worlds(self.samples)
        if view.turn != view.seat:
            evaluator = self._evaluator(state)
            return {
                answer: fmean(
                    evaluator.values(view.to_move, [*map(End, worlds.after(answer).states())])
                )
                for answer in tactics.candidates(state, True, None)
            }
        lines = adapted_to_game(self, "grandmaster", view.game).replies
        if not lines:
            return self.new_search(state).values(state, worlds)
        replies = Replies(tactics, self._evaluator(state), lines)
        return TurnSearch(tactics, state, replies, self.max_nodes).values(state, worlds)

    def _evaluator(self, start: State) -> Learned:
        return Learned(TACTICS[start.game], self._network(start.game), start, self.inference)
