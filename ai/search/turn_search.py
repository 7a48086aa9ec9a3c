"""Expectimax over the rest of a turn, whose possible ends a network values in one batch."""

import math
from collections.abc import Callable, Hashable
from typing import Final, final

from cardhall.ai.search.encoder import Encoder
from cardhall.ai.search.tactics import Tactics
from cardhall.engine import Action, State

Evaluate = Callable[[list[int]], list[float]]
"""From the inputs of several ends, one after the other, to the value of each."""

_PATIENCE: Final = 1 - 1e-5
"""Each action multiplies a value by this, so that the shortest of equally good lines wins."""
_THINNING: Final = 4
"""After an action whose result is uncertain, only one world in so many is searched further.
Otherwise a turn with several taxes and thefts would take seconds."""


@final
class _Position:
    def __init__(self, value: float = 0.0) -> None:
        self.value = value
        self.options: list[list[_Position]] = []
        """For each action, its equally likely results."""


@final
class TurnSearch:
    """It remembers the positions that it has valued, so it can serve a whole turn.

    Where an action reveals a card or asks another seat, it is tried in every sampled world.
    Worlds that the seat cannot tell apart afterwards are searched as one position, with one best
    action. Choosing for each world by itself would let the hidden cards decide.
    """

    def __init__(self, tactics: Tactics, state: State, evaluate: Evaluate, max_nodes: int) -> None:
        training = tactics.required_training()
        self.encoder: Encoder = training.encoder(state)
        self._close_margin = training.close_margin
        self._tactics = tactics
        self._quiet = tactics.quiet
        self._seat = state.turn
        self._evaluate = evaluate
        self._max_nodes = max_nodes
        self._known: dict[Hashable, _Position] = {}
        self._ends: list[_Position] = []
        self._inputs: list[int] = []
        self._unvalued: list[_Position] = []

    def values(
        self, state: State, worlds: Callable[[], list[State]], only: Action | None = None
    ) -> dict[Action, float]:
        """The value of each choice in `state`, or `only` of one action, which may be any legal
        one. `worlds` samples states that look like it."""
        actions = self.encoder.choices(state, None) if only is None else [only]
        root = _Worlds(worlds, [], [])
        options = [self._results(state, action, root) for action in actions]
        if self._ends:
            for end, value in zip(self._ends, self._evaluate(self._inputs), strict=True):
                end.value = value
        for position in self._unvalued:
            for results in position.options:
                position.value = max(position.value, _PATIENCE * _mean(results))
        self._ends, self._inputs, self._unvalued = [], [], []
        return {action: _mean(results) for action, results in zip(actions, options, strict=True)}

    def _results(self, state: State, action: Action, worlds: "_Worlds") -> list[_Position]:
        if self.encoder.ends_turn(state, action):
            self._ends.append(_Position())
            self._inputs.extend(self.encoder.inputs(state, action))
            return [self._ends[-1]]
        if action.kind not in self._quiet:
            return self._chances(action, worlds)
        after = state.copy()
        after.advance(action)
        if after.outcome is not None:
            return [self._finished(after)]
        key = self.encoder.key(after)
        return [self._known.get(key) or self._explore(key, after, action, worlds.after(action))]

    def _chances(self, action: Action, worlds: "_Worlds") -> list[_Position]:
        results = []
        alike: dict[Hashable, list[State]] = {}
        for world in worlds.after(action).states():
            while world.outcome is None and world.to_move != self._seat:
                world.advance(self._tactics.greedy(world))
            if world.outcome is None:
                alike.setdefault(self.encoder.key(world), []).append(world)
            else:
                results.append(self._finished(world))
        for key, group in alike.items():
            fewer = _Worlds(list, group[::_THINNING], [])
            position = self._known.get(key) or self._explore(key, group[0], action, fewer)
            results += [position] * len(group)
        return results

    def _explore(self, key: Hashable, state: State, last: Action, worlds: "_Worlds") -> _Position:
        position = self._known[key] = _Position()
        if len(self._known) < self._max_nodes:
            actions = self.encoder.choices(state, last)
        else:
            actions = [self._tactics.greedy(state)]
        position.options = [self._results(state, action, worlds) for action in actions]
        self._unvalued.append(position)  # after all that it leads to
        return position

    def _finished(self, state: State) -> _Position:
        return _Position(reward(state, self._seat, self._close_margin))


@final
class _Worlds:
    """Sampled states, and the actions to take in them. Most lines reveal nothing and need no
    worlds, so they are sampled and advanced only when asked for."""

    def __init__(
        self, sample: Callable[[], list[State]], sampled: list[State], actions: list[Action]
    ) -> None:
        self._sample = sample
        self._sampled = sampled
        self._actions = actions

    def after(self, action: Action) -> "_Worlds":
        return _Worlds(self._sample, self._sampled, [*self._actions, action])

    def states(self) -> list[State]:
        if not self._sampled:
            self._sampled.extend(self._sample())
        states = [state.copy() for state in self._sampled]
        for state in states:
            for action in self._actions:
                state.advance(action)
        return states


def reward(state: State, seat: int, close_margin: float) -> float:
    """What a finished game is worth: half for the win, half for the margin, which is less noisy."""
    assert state.outcome is not None
    best = max(state.outcome.scores)
    odds = [math.exp((score - best) / close_margin) for score in state.outcome.scores]
    return (state.outcome.share(seat) + odds[seat] / sum(odds)) / 2


def _mean(results: list[_Position]) -> float:
    total = 0.0
    for position in results:
        total += position.value
    return total / len(results)
