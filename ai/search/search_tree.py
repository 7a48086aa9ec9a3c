"""The tree of information-set Monte Carlo tree search, with a single observer.

A node stands for a sequence of actions, in any sampled state. An action may be legal in only some
of those states, so its exploration term counts only the visits in which it was available.
"""

import math
from random import Random
from typing import final

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.playout import play_turns, turns_until
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.search.tactics import Tactics
from cardhall.engine import Action, State


@final
class Node:
    """The statistics of one sequence of actions in the search tree."""

    def __init__(self, seat: int, is_certain: bool) -> None:
        self.seat = seat
        """The seat that took the action that leads here."""
        self.total = 0.0
        """The sum of the values that this node's simulations had for `seat`."""
        self.visits = 0
        self.available = 0
        """The number of simulations in which this node's action could have been chosen."""
        self.children: dict[tuple[int, Action], Node] = {}
        self.is_certain = is_certain
        """Whether nothing was revealed on the way here, so that all samples allow the same actions.
        """
        self.options: list[tuple[Action, Node]] = []
        """A cache of each action with its child, filled in a certain node once all have been tried.
        """


@final
class SearchTree:
    def __init__(
        self, tactics: Tactics, evaluator: Evaluator, seat: int, exploration: float, horizon: int
    ) -> None:
        self.root = Node(seat, True)
        self._quiet = tactics.quiet
        self._candidates = tactics.candidates
        self._greedy = tactics.greedy
        self._evaluator = evaluator
        self._exploration = exploration
        self._horizon = horizon

    def grow(self, sampler: Sampler, simulations: int, rng: Random) -> None:
        for _ in range(simulations):
            self._simulate(sampler.draw(1)[0], rng)

    def _simulate(self, world: State, rng: Random) -> None:
        """Runs one simulation: descends the tree, adds a node, plays on greedily and backs up."""
        path: list[Node] = []
        node, turn = self.root, world.turn
        # Every simulation stops at the same turn, so that deep and shallow lines are comparable.
        turns_left = turns_until(world, node.seat, self._horizon)
        while world.outcome is None and turns_left and (node.visits or not path):
            action, node = self._select(node, world, rng)
            path.append(node)
            world.advance(action)
            if world.turn != turn:
                turn, turns_left = world.turn, turns_left - 1
        play_turns(world, turns_left, self._greedy)
        values: dict[int, float] = {}
        for node in path:
            if node.seat not in values:
                values[node.seat] = self._evaluator.values(node.seat, [End(world)])[0]
            node.visits += 1
            node.total += values[node.seat]

    def _select(self, parent: Node, world: State, rng: Random) -> tuple[Action, Node]:
        if parent.options:
            return self._most_promising(parent.options)
        seat = world.to_move
        untried, tried = [], []
        for action in self._candidates(world, False, None):
            child = parent.children.get((seat, action))
            if child is None:
                untried.append(action)
            else:
                tried.append((action, child))
        if not untried:
            if parent.is_certain:
                parent.options = tried
            return self._most_promising(tried)
        action = untried[int(rng.random() * len(untried))]
        new = parent.children[seat, action] = Node(
            seat, parent.is_certain and action.kind in self._quiet
        )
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
