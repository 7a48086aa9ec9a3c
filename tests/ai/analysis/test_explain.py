"""Why `lookahead` chooses as it does."""

from random import Random

import networkx as nx
import pytest

from cardhall.ai.analysis.explain import explain
from cardhall.ai.workers.spec import BotSpec
from tests.support.games import walk


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_the_best_line_is_what_the_bot_plays_and_the_graph_exports(game):
    spec = BotSpec("it", "lookahead", shared={"samples": 3})
    for number, (state, action) in enumerate(walk(game, 3, 1)):
        if action and number % 9 == 0:
            view = state.view(state.to_move)
            found = explain(spec, view, Random(number))
            assert found.lines[0].actions[0] == spec.create(game).choose(view, Random(number))
            graph = nx.parse_graphml(found.graphml(), node_type=int)
            [best] = [node for node, rank in graph.nodes(data="rank") if rank == 1]
            assert graph.nodes[best]["value"] == found.lines[0].value
            assert {edge["action"] for edge in graph[0].values()} <= set(
                map(str, view.legal_actions())
            )
