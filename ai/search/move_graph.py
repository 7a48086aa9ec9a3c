"""Everything that one seat can do before it learns something new, as a graph."""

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
    """The shortest way from the root to one end of the graph."""

    end: int
    actions: tuple[Action, ...]


class MoveGraph:
    """Nodes are positions, with a `state`; edges carry an `action`; ends have no successor.

    The search is breadth first, so that a cap on the nodes cuts the longest lines. Positions
    reached within the cap still get their ends, so no line stops halfway.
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
            for action in tactics.candidates(self.state(node), False, None):
                ends_path = action.kind not in tactics.quiet
                if not ends_path and len(graph) + len(frontier) >= max_nodes:
                    continue
                state, child = self.state(node).copy(), len(graph)
                state.advance(action)
                # Ends are never merged: they hold sampled cards, and could be equal by chance.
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
        """Nearest first."""
        return [node for node, onward in self.graph.out_degree if not onward]

    def values(self, evaluator: Evaluator, nodes: list[int]) -> dict[int, float]:
        """For the seat whose graph it is."""
        ends = [End(self.state(node)) for node in nodes]
        return dict(zip(nodes, evaluator.values(self.state(ROOT).to_move, ends), strict=True))

    def best_lines(self, evaluator: Evaluator, count: int) -> list[GraphLine]:
        values = self.values(evaluator, self.ends())
        return [self.line(end) for end in sorted(values, key=lambda end: -values[end])[:count]]

    def line(self, end: int) -> GraphLine:
        edges = pairwise(self._paths[end])
        return GraphLine(end, tuple(self.graph.edges[edge]["action"] for edge in edges))
