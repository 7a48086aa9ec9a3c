"""A bot that plans its turn on the graph of all that it can do."""

from random import Random
from statistics import fmean

import networkx as nx

from cardhall.ai import Bot, param
from cardhall.ai.toolkit import evaluate, greedy, move_graph
from cardhall.engine import Action, State, View


class Graph(Bot):
    """Heads for the best position that it can reach before it learns something new."""

    samples: int = param(4, low=1, high=1000, help="Deals of the hidden cards", effort=True)

    def choose(self, view: View, rng: Random) -> Action:
        graph = move_graph(view, rng)
        worlds = [view.sample(rng) for _ in range(self.samples)]
        # A node with no successor lies after the end of the turn or after a drawn card, so its
        # value is mostly luck. Such nodes are left out.
        lines = [
            [graph.edges[edge]["action"] for edge in nx.utils.pairwise(path)]
            for node, path in nx.single_source_shortest_path(graph, 0).items()
            if graph.out_degree(node)
        ]
        # The shortest lines come first, and win a tie. The empty one leaves the rest to greedy.
        best = max(lines, key=lambda line: fmean(value(line, world) for world in worlds))
        action: Action = best[0] if best else greedy(view)
        return action


def value(line: list[Action], world: State) -> float:
    """Estimates the mover's winning chance after it plays a line of actions in a sampled state."""
    state = world.copy()
    for action in line:
        state.apply(action)
    return evaluate(state, world.to_move)
