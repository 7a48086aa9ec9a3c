"""Defines the goal of a one-turn puzzle, and finds the best play by an exhaustive search."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import log2
from typing import Any

from cardhall.engine import Action, State


@dataclass(frozen=True)
class Goal:
    """The functions that a game must provide in order to have puzzles."""

    achieved: Callable[[Any, Any], int]
    """A function that scores what the seat on turn has achieved, from one state to a later one of
    the same turn."""
    steps: Callable[[Any, int], Sequence[Action]]
    """A function that lists all legal actions in a state that neither end the turn nor reveal
    anything. It must omit none, or the optimum is not proved. It may stop early only once it has as
    many as its second argument, since the search then gives up."""
    key: Callable[[Any], Hashable]
    """A function whose result is equal only for states of a turn that can achieve the same."""
    ending: frozenset[str]
    """The kinds of action after which the turn cannot achieve any more."""
    grades: tuple[float, ...]
    """The difficulty at which each of the five grades of puzzle begins."""
    is_certain: Callable[[Any], bool] = lambda state: True
    """A function that tells whether the rest of a state's turn is free of chance."""
    is_dull: Callable[[Action], bool] = lambda action: False
    """A function that tells whether an action gains trivially, so that no puzzle should need it."""


@dataclass(frozen=True)
class Optimum:
    """The best play in one turn, as the exhaustive search found it."""

    achieved: int
    line: tuple[Action, ...]
    """One of the shortest sequences of actions that achieve the most."""
    difficulty: float
    """The difficulty in bits. Random play finds a shortest best line one time in `2 ** difficulty`.
    """


@dataclass
class _Node:
    state: State
    line: tuple[Action, ...]
    chance: float = 0.0
    """The probability that random play reaches this position by a shortest path."""


def solve(goal: Goal, state: State, most_edges: int, start: State | None = None) -> Optimum | None:
    """Finds the best play in a turn, by a breadth-first search of every possible position.

    Returns None if that takes more than `most_edges` actions. What is achieved counts from the
    state `start` if one is given, and otherwise from `state`.
    """
    layer, seen = [_Node(state, (), 1.0)], {goal.key(state)}
    by_result: dict[int, list[_Node]] = {}
    while layer:
        following: dict[Hashable, _Node] = {}
        for node in layer:
            by_result.setdefault(goal.achieved(start or state, node.state), []).append(node)
            steps = [] if node.state.outcome else goal.steps(node.state, most_edges + 1)
            if (most_edges := most_edges - len(steps)) < 0:
                return None
            for action in steps:
                after = node.state.copy()
                after.advance(action)
                if (key := goal.key(after)) not in seen:
                    seen.add(key)
                    following[key] = _Node(after, (*node.line, action))
                if key in following:
                    following[key].chance += node.chance / len(steps)
        layer = list(following.values())
    most = max(by_result)
    line = by_result[most][0].line
    chance = sum(node.chance for node in by_result[most] if len(node.line) == len(line))
    return Optimum(most, line, -log2(chance))
