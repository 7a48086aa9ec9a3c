"""The strongest built-in bot, which extends `master`."""

from functools import partial
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from cardhall.ai.bots.game_defaults import adapted_to_game, with_game_defaults
from cardhall.ai.bots.master import Master
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.parameters import Parameter, param
from cardhall.ai.search.evaluator import End
from cardhall.ai.search.rollouts import Rollouts
from cardhall.ai.search.sampler import sample_worlds
from cardhall.ai.search.tactics import Breadth
from cardhall.engine import Action, BadInput, State, View
from cardhall.engine.core.messages import N_

if TYPE_CHECKING:
    from cardhall.ai.learning.network import Network

_SAMPLES_FOR_A_BID = 8
_WORTH_ASKING = 0.002
"""The least expected gain for which the bot offers a trade. A smaller one would only annoy."""


class Grandmaster(Master):
    """Like master with a larger network, but it tries more, and thinks past its own turn."""

    effort: int = param(
        0,
        low=0,
        high=10_000,
        label=N_("Rollouts"),
        help=N_("Deals in which it plays each of its best plans on for a round"),
        effort=True,
    )
    replies: int = param(
        4,
        low=0,
        high=100,
        label=N_("Plans compared"),
        help=N_("Best plans for a turn that it compares by rollouts"),
        effort=True,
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
    _retired = ("inference",)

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

    def new_rollouts(self, view: View, rng: Random) -> Rollouts:
        """Makes a source of rollouts from a view, which play with this bot's network."""
        return Rollouts(TACTICS[view.game], self._network(view.game), view, rng)

    def _offer(self, view: View, rng: Random) -> Action | None:
        """Returns the trade offer with the highest expected gain, or None if none is worth it."""
        bids = TACTICS[view.game].bids(view, sample_worlds(view, rng, self.samples).states)
        if not bids:
            return None

        def worth(state: State) -> float:
            worlds = sample_worlds(state.view(view.seat), rng, _SAMPLES_FOR_A_BID)
            return max(self.new_search(state).values(state, worlds).values())

        now = worth(view.sample(rng))
        gains = {bid.offer: bid.chance * (worth(bid.accepted) - now) for bid in bids}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] >= _WORTH_ASKING else None

    def _values(self, view: View, state: State, rng: Random) -> dict[Action, float]:
        tactics, worlds = TACTICS[view.game], sample_worlds(view, rng, self.samples)
        if view.turn != view.seat:
            evaluator = self._evaluator(state)
            return {
                answer: fmean(
                    evaluator.values(view.to_move, [*map(End, worlds.after(answer).states())])
                )
                for answer in tactics.candidates(state, None)
            }
        effort, revise = adapted_to_game(self, "grandmaster", view.game).effort, None
        if effort:
            rollouts = self.new_rollouts(view, rng)
            revise = partial(rollouts.revise, most_lines=self.replies, count=effort)
        return self.new_search(state).values(state, worlds, revise=revise)

    def _breadth(self, start: State) -> Breadth:
        tactics = TACTICS[start.game]
        if tactics.is_opening(start):
            return super()._breadth(start)
        return Breadth(tactics.candidates, self.max_nodes)
