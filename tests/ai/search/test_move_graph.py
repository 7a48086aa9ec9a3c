"""The graph of one turn's moves."""

import networkx as nx
import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.search.move_graph import ROOT, MoveGraph
from tests.support.positions import pharao, primo


def test_equal_positions_are_one_node():
    graph = MoveGraph(primo("9y|5b", "8y 4b 1y"), TACTICS["primo"], 100)
    assert isinstance(graph.graph, nx.DiGraph)
    [both] = [node for node, ways_in in graph.graph.in_degree if ways_in == 2]
    assert graph.state(both).position()["rows"][:2] == ["9y 8y", "5b 4b"]
    assert len(list(nx.all_simple_paths(graph.graph, ROOT, both))) == 2


@pytest.mark.parametrize("cap", [2, 10, 60])
def test_under_any_cap_every_line_reaches_an_end(cap):
    state = primo("||9y|5b", "8y 4b 1y 7b top take")
    graph = MoveGraph(state, TACTICS["primo"], cap)
    assert len(graph.graph) <= cap + 2  # the last position within the cap still gets its end
    assert {graph.line(end).actions[-1].kind for end in graph.ends()} <= {"end", "exchange"}


def test_a_path_ends_where_a_card_is_revealed():
    graph = MoveGraph(pharao(), TACTICS["pharao"], 100)
    lines = {" / ".join(map(str, graph.line(end).actions)) for end in graph.ends()}
    takes = ["draw", "take 1", "take 5", "take tax"]
    assert lines == {*takes, *(f"score a / {each}" for each in takes)}
