"""The bot that searches the graph of its possible moves, and scores them by weighted features."""

from importlib import import_module
from itertools import product
from random import Random
from statistics import fmean

from cardhall.ai.bots.game_defaults import adapted_to_game, with_game_defaults
from cardhall.ai.bots.tools import GRAPH_NODES, greedy, playout
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import Parameter, param
from cardhall.ai.search.evaluator import End, Evaluator, Measure, Playouts, Weighted
from cardhall.ai.search.move_graph import GraphLine, MoveGraph
from cardhall.ai.search.playout import turns_until
from cardhall.ai.search.sampler import sample_worlds
from cardhall.engine import Action, State, View
from cardhall.engine.core.messages import N_

_MAX_WEIGHT = 100.0


class Lookahead(Bot):
    """Searches the graph of its possible moves, and follows the best path."""

    depth: int = param(
        1,
        low=1,
        high=6,
        label=N_("Turns ahead"),
        help=N_("Own turns to search; later ones on sampled cards"),
        effort=True,
    )
    samples: int = param(
        4,
        low=1,
        high=2000,
        label=N_("Deals imagined"),
        help=N_("Deals of the hidden cards to average over"),
        effort=True,
    )
    max_nodes: int = param(
        GRAPH_NODES,
        low=2,
        high=100_000,
        label=N_("Positions searched"),
        help=N_("Nodes at which the graph stops growing"),
        effort=True,
    )
    beam: int = param(
        8,
        low=1,
        high=1000,
        label=N_("Plans compared"),
        help=N_("Best ends of the graph to value on every sample"),
        effort=True,
    )
    horizon: int = param(
        1,
        low=1,
        high=100,
        label=N_("Rounds played out"),
        help=N_("Rounds that a playout lasts"),
        effort=True,
    )
    playout: float = param(
        0.0,
        low=0.0,
        high=_MAX_WEIGHT,
        label=N_("Trust in playouts"),
        help=N_("Weight: the chances after a greedy playout"),
        effort=True,
    )

    @classmethod
    def parameters(cls, game: str | None = None) -> dict[str, Parameter]:
        """Adds a weight for each of the game's features, and the game's own defaults."""
        found = super().parameters(game)
        for tactics in TACTICS.values() if game is None else [TACTICS[game]]:
            for feature in tactics.features:
                found[feature.name] = Parameter(
                    feature.weight,
                    -_MAX_WEIGHT,
                    _MAX_WEIGHT,
                    help=feature.help,
                    label=feature.label,
                    step=abs(feature.weight),
                )
        return with_game_defaults(found, "lookahead", game)

    @classmethod
    def _import_libraries(cls) -> None:
        import_module("networkx")

    def choose(self, view: View, rng: Random) -> Action:
        if trade := TACTICS[view.game].bargain(view, rng):
            return trade
        search = Search(self, view, rng)
        lines = search.shortlist()
        if len({line.actions[0] for line in lines}) == 1:
            return lines[0].actions[0]
        values = search.values(lines)
        return max(values, key=values.__getitem__)

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        search = Search(self, view, rng)
        return search.values(search.shortlist())


class Search:
    """The search that `lookahead` makes for one decision.

    Every line of play is valued on the same sampled states, so that luck cancels out.
    """

    def __init__(self, bot: Lookahead, view: View, rng: Random) -> None:
        self._tactics = TACTICS[view.game]
        bot = adapted_to_game(bot, "lookahead", view.game)
        self._bot, self._seat = bot, view.to_move
        terms: dict[str, tuple[float, Evaluator]] = {
            feature.name: (getattr(bot, feature.name, feature.weight), Measure(feature.measure))
            for feature in self._tactics.features
        }
        self.features = Weighted(terms)
        self._evaluator = Weighted(
            terms | {"playout": (bot.playout, Playouts(self._tactics, bot.horizon))}
        )
        self.graph = MoveGraph(view.sample(rng), self._tactics, bot.max_nodes)
        self._worlds = sample_worlds(view, rng, bot.samples)

    def shortlist(self) -> list[GraphLine]:
        """Picks the move graph's best lines by their features in one sample, shortest first."""
        lines = self.graph.best_lines(self.features, self._bot.beam)
        return sorted(lines, key=lambda line: line.end)

    def rank(self, lines: list[GraphLine]) -> dict[GraphLine, dict[str, float]]:
        """Sorts lines of play, best first, and gives each the mean of every weighted term."""
        means = {}
        for line in lines:
            terms = self._evaluator.terms(self._seat, self._ends(line))
            means[line] = {name: fmean(values) for name, values in terms.items()}
        # The sort is stable, so the shortest of equal lines wins and no move is pointless.
        return dict(sorted(means.items(), key=lambda item: -sum(item[1].values())))

    def values(self, lines: list[GraphLine]) -> dict[Action, float]:
        """Maps each first action to the value of the best line that it begins, best first."""
        values: dict[Action, float] = {}
        for line, terms in self.rank(lines).items():
            values.setdefault(line.actions[0], sum(terms.values()))
        return values

    def _ends(self, line: GraphLine) -> list[End]:
        """Plays a line in each sampled state, and then any later turns that `depth` asks for."""
        states = self._worlds.along(line.actions).states()
        for state, _ in product(states, range(self._bot.depth - 1)):
            playout(state, turns=turns_until(state, self._seat))
            self._search_turn(state)
        return [End(state) for state in states]

    def _search_turn(self, state: State) -> None:
        """Plays one of the bot's later turns in place, by the best lines of new move graphs."""
        seat = self._seat
        while state.outcome is None and state.turn == seat:
            if state.to_move != seat:
                state.advance(greedy(state))
                continue
            graph = MoveGraph(state.copy(), self._tactics, self._bot.max_nodes)
            for action in graph.best_lines(self.features, 1)[0].actions:
                state.advance(action)
