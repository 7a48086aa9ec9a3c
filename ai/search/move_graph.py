"""Builds the graph of everything that one seat can do before it learns something new."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.tactics import Tactics
from cardhall.engine import Action, State

ROOT = 0


@dataclass(frozen=True)
class GraphLine:
    """The shortest sequence of actions from the root of a move graph to the leaf node `end`."""

    end: int
    actions: tuple[Action, ...]


class MoveGraph:
    """A graph whose nodes are positions, each with a `state`, and whose edges have an `action`.

    The graph grows breadth first, so the limit on its nodes cuts off the longest lines. A position
    within the limit still gets the actions that end a line, so no line stops halfway.
    """

    def __init__(self, root: State, tactics: Tactics, max_nodes: int) -> None:
        import networkx as nx  # noqa: PLC0415 (checking a config should not wait for it)

        self.graph: nx.DiGraph[int] = nx.DiGraph()
        self.graph.add_node(ROOT, state=root)
        self._grow(tactics, max_nodes)
        self._paths = nx.single_source_shortest_path(self.graph, ROOT)

    def _grow(self, tactics: Tactics, max_nodes: int) -> None:
        graph, root = self.graph, self.state(ROOT)
        merged: dict[Hashable, int] = {tactics.key(root, root): ROOT}
        frontier = deque([ROOT])
        while frontier:
            node = frontier.popleft()
            for action in tactics.graph_candidates(self.state(node), None):
                ends_path = action.kind not in tactics.quiet
                if not ends_path and len(graph) + len(frontier) >= max_nodes:
                    continue
                state, child = self.state(node).copy(), len(graph)
                state.advance(action)
                # Leaves are never merged, since they hold sampled cards and could be equal by
                # chance.
                if not ends_path and state.outcome is None:
                    child = merged.setdefault(tactics.key(state, root), child)
                    if child not in graph:
                        frontier.append(child)
                if child not in graph:
                    graph.add_node(child, state=state)
                if not graph.has_edge(node, child):
                    graph.add_edge(node, child, action=action)

    def state(self, node: int) -> State:
        state: State = self.graph.nodes[node]["state"]
        return state

    def ends(self) -> list[int]:
        """Returns the leaf nodes, nearest to the root first."""
        return [node for node, onward in self.graph.out_degree if not onward]

    def values(self, evaluator: Evaluator, nodes: list[int]) -> dict[int, float]:
        """Values some nodes for the seat that is to move at the root."""
        ends = [End(self.state(node)) for node in nodes]
        return dict(zip(nodes, evaluator.values(self.state(ROOT).to_move, ends), strict=True))

    def best_lines(self, evaluator: Evaluator, count: int) -> list[GraphLine]:
        values = self.values(evaluator, self.ends())
        return [self.line(end) for end in sorted(values, key=lambda end: -values[end])[:count]]

    def line(self, end: int) -> GraphLine:
        edges = pairwise(self._paths[end])
        return GraphLine(end, tuple(self.graph.edges[edge]["action"] for edge in edges))
