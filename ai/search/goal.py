"""What one turn can achieve in a game, and the complete search for the most of it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import log2
from typing import Any

from cardhall.engine import Action, State


@dataclass(frozen=True)
class Goal:
    """What a game needs for puzzles."""

    achieved: Callable[[Any, Any], int]
    """By the seat to move, from a first state to a later one of the same turn."""
    steps: Callable[[Any, int], Sequence[Action]]
    """Every legal action that is quiet. None may be left out, or an optimum is not proved, unless
    there are at least as many as the second argument says are too many."""
    key: Callable[[Any], Hashable]
    """Equal only for states of one turn from which the same can be achieved."""
    ending: frozenset[str]
    """The kinds of action after which the turn can achieve no more."""
    grades: tuple[float, ...]
    """The difficulty at which each of the five grades begins."""
    is_certain: Callable[[Any], bool] = lambda state: True
    """Whether nothing but steps and the end of the turn can follow, so that luck has no part."""
    is_dull: Callable[[Action], bool] = lambda action: False
    """Whether a step gains without any idea, so that no puzzle should rest on it."""


@dataclass(frozen=True)
class Optimum:
    achieved: int
    line: tuple[Action, ...]
    """One of the shortest."""
    difficulty: float
    """In bits: one time in `2 ** difficulty`, steps picked blindly achieve it without a detour."""


@dataclass
class _Node:
    state: State
    line: tuple[Action, ...]
    chance: float = 0.0
    """That steps picked blindly lead here without a detour."""


def solve(goal: Goal, state: State, most_edges: int, start: State | None = None) -> Optimum | None:
    """Searches the whole move graph, breadth first. None if it has over `most_edges` edges.

    `start` is the state from which achievements count, if that is an earlier one.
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
