"""Explains a choice of `lookahead` by its move graph, its best lines and their features."""

from dataclasses import dataclass
from random import Random

import networkx as nx

from cardhall.ai.bots.lookahead import Lookahead, Search
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import BotMaker
from cardhall.engine import Action, View


@dataclass(frozen=True)
class ValuedLine:
    """A sequence of actions that the bot considered, with the parts that make up its value."""

    actions: tuple[Action, ...]
    terms: dict[str, float]
    """Each feature's weighted value, averaged over the sampled states."""

    @property
    def value(self) -> float:
        return sum(self.terms.values())


@dataclass(frozen=True)
class Explanation:
    """All that `lookahead` considered in one decision."""

    lines: list[ValuedLine]
    """The sequences of actions that it compared, best first."""
    graph: "nx.DiGraph[int]"
    """The move graph. Each edge has an `action`, and each node has `features`: their weighted sum
    in one sampled state. The last node of each of `lines` also has a `value` and a `rank`."""
    trade: Action | None
    """The offer or answer that the bot gives instead, if any. It trades without its graph."""

    def graphml(self) -> str:
        graph = self.graph.copy()
        for _, _, edge in graph.edges(data=True):
            edge["action"] = str(edge["action"])
        return "\n".join(
            ['<?xml version="1.0" encoding="utf-8"?>', *nx.generate_graphml(graph), ""]
        )


def explain(maker: BotMaker, view: View, rng: Random) -> Explanation:
    """Repeats a decision of a `lookahead` bot, and returns what it considered.

    Given the `rng` of the real decision, the best line begins with the action that was chosen.
    """
    bot = maker.create(view.game)
    assert isinstance(bot, Lookahead)
    trade = TACTICS[view.game].bargain(view, rng)
    search = Search(bot, view, rng)
    ranked = search.rank(search.shortlist())

    # The states are left out of this copy, since their hidden cards are only samples.
    graph: nx.DiGraph[int] = nx.DiGraph()
    for node, value in search.graph.values(search.features, list(search.graph.graph)).items():
        graph.add_node(node, features=value)
    graph.add_edges_from(search.graph.graph.edges(data=True))
    lines = []
    for rank, (line, terms) in enumerate(ranked.items(), start=1):
        lines.append(ValuedLine(line.actions, terms))
        graph.add_node(line.end, value=float(lines[-1].value), rank=rank)
    return Explanation(lines, graph, trade)
