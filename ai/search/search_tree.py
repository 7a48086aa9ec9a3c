"""The tree of information-set Monte Carlo tree search, for the decisions of one seat.

A node stands for a sequence of that seat's actions, in any sampled state. An action may be legal in
only some of those states, so its exploration term counts only the visits in which it was available.

The other seats play greedily. If they were in the tree, they would try bad actions in most of a few
hundred simulations, and that noise would drown the differences between the seat's own actions.
"""

import math
from random import Random
from typing import final

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.playout import play_turns, turns_until
from cardhall.ai.search.tactics import Tactics
from cardhall.engine import Action, State, View


@final
class Node:
    """The statistics of one sequence of actions in the search tree."""

    def __init__(self, is_certain: bool) -> None:
        self.total = 0.0
        """The sum of the values of this node's simulations."""
        self.visits = 0
        self.available = 0
        """The number of simulations in which this node's action could have been chosen."""
        self.children: dict[Action, Node] = {}
        self.is_certain = is_certain
        """Whether nothing was revealed on the way here, so that all samples allow the same actions.
        """
        self.options: list[tuple[Action, Node]] = []
        """A cache of each action with its child, filled in a certain node once all have been tried.
        """


@final
class SearchTree:
    def __init__(
        self, tactics: Tactics, evaluator: Evaluator, exploration: float, horizon: int
    ) -> None:
        self.root = Node(True)
        self._quiet = tactics.quiet
        self._candidates = tactics.quick_candidates
        self._greedy = tactics.greedy
        self._evaluator = evaluator
        self._exploration = exploration
        self._horizon = horizon

    def grow(self, view: View, simulations: int, rng: Random) -> None:
        for _ in range(simulations):
            self._simulate(view.sample(rng), rng)

    def _simulate(self, world: State, rng: Random) -> None:
        """Runs one simulation: descends the tree, adds a node, plays on greedily and backs up."""
        path: list[Node] = []
        node, seat, turn = self.root, world.to_move, world.turn
        # Every simulation stops at the same turn, so that deep and shallow lines are comparable.
        turns_left = turns_until(world, seat, self._horizon)
        while world.outcome is None and turns_left and (node.visits or not path):
            if world.to_move == seat:
                action, node = self._select(node, world, rng)
                path.append(node)
            else:
                action = self._greedy(world)
            world.advance(action)
            if world.turn != turn:
                turn, turns_left = world.turn, turns_left - 1
        play_turns(world, turns_left, self._greedy)
        value = self._evaluator.values(seat, [End(world)])[0]
        for node in path:
            node.visits += 1
            node.total += value

    def _select(self, parent: Node, world: State, rng: Random) -> tuple[Action, Node]:
        if parent.options:
            return self._most_promising(parent.options)
        untried, tried = [], []
        for action in self._candidates(world, None):
            child = parent.children.get(action)
            if child is None:
                untried.append(action)
            else:
                tried.append((action, child))
        if not untried:
            if parent.is_certain:
                parent.options = tried
            return self._most_promising(tried)
        action = untried[int(rng.random() * len(untried))]
        new = parent.children[action] = Node(parent.is_certain and action.kind in self._quiet)
        for _, child in [*tried, (action, new)]:
            child.available += 1
        return action, new

    def _most_promising(self, options: list[tuple[Action, Node]]) -> tuple[Action, Node]:
        """Picks the child with the highest upper confidence bound, and counts all as available."""
        best, highest = 0, -math.inf
        for index, (_, node) in enumerate(options):
            node.available += 1
            doubt = math.sqrt(math.log(node.available) / node.visits)
            if (bound := node.total / node.visits + self._exploration * doubt) > highest:
                best, highest = index, bound
        return options[best]
