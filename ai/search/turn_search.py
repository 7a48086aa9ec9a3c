"""Searches the rest of a turn by expectimax, and values all its possible ends in one batch."""

from collections.abc import Hashable
from random import Random
from typing import Final, final

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.sampler import Sampler, Worlds
from cardhall.ai.search.tactics import Tactics
from cardhall.engine import Action, State

_DISCOUNT: Final = 1 - 1e-5
"""The factor by which each action worsens a value, so that the shortest of equal lines wins."""
_THINNING: Final = 4
"""After an action with a random result, only one in this many samples is searched further.
Otherwise a turn with several taxes and thefts would take seconds."""


@final
class _Position:
    """A node of the search, whose value is that of its best action."""

    def __init__(self, value: float) -> None:
        self.value = value
        self.options: list[list[_Position]] = []
        """For each action here, the equally likely positions that it leads to."""


@final
class TurnSearch:
    """The search for one turn. It caches the positions that it has valued for later decisions.

    An action that reveals a card or needs another seat's answer is tried in every sampled state.
    Samples that the seat cannot tell apart afterwards are searched as one position, with one best
    action. Choosing an action for each sample would let the hidden cards decide.
    """

    def __init__(
        self, tactics: Tactics, start: State, evaluator: Evaluator, max_nodes: int
    ) -> None:
        self._candidates = tactics.candidates
        self._ends_turn = tactics.ends_turn
        self._greedy = tactics.greedy
        self._key = tactics.key
        self._quiet = tactics.quiet
        self._start = start.copy()
        self._evaluator = evaluator
        self._lowest = evaluator.lowest()
        self._max_nodes = max_nodes
        self._known: dict[Hashable, _Position] = {}
        self._ends: list[End] = []
        self._leaves: list[_Position] = []
        self._unvalued: list[_Position] = []
        self._chance_depth = 0
        """The number of actions with a random result on the line that is being searched."""

    def values(
        self, state: State, worlds: Worlds, only: Action | None = None
    ) -> dict[Action, float]:
        """Returns the value of each candidate action in `state`, or of just the action `only`.

        `only` may be any legal action. `worlds` must be samples that look like `state` to its seat.
        """
        actions = self._candidates(state, True, None) if only is None else [only]
        options = [self._results(state, action, worlds) for action in actions]
        for index, value in enumerate(self._evaluator.values(self._start.turn, self._ends)):
            self._leaves[index].value = value
        for position in self._unvalued:
            for results in position.options:
                mean = _mean(results)
                later = mean * _DISCOUNT if mean > 0 else mean / _DISCOUNT
                position.value = max(position.value, later)
        self._ends, self._leaves, self._unvalued = [], [], []
        return {action: _mean(options[index]) for index, action in enumerate(actions)}

    def play(self, state: State, rng: Random, samples: int) -> End:
        """Plays a turn in place up to its last action, and returns that action without taking it.

        Other seats answer greedily.
        """

        def draw() -> list[State]:
            return Sampler(state.view(state.turn), rng).draw(samples)

        while state.outcome is None:
            actions = self._candidates(state, True, None) if state.to_move == state.turn else []
            action: Action = actions[0] if actions else self._greedy(state)
            if len(actions) > 1:
                values = self.values(state, Worlds(draw))
                action = max(values, key=values.__getitem__)
            if self._ends_turn(state, action):
                return End(state, action)
            state.apply(action)
        return End(state)

    def _results(self, state: State, action: Action, worlds: Worlds) -> list[_Position]:
        """Returns the equally likely positions that an action leads to."""
        if self._ends_turn(state, action):
            return [self._leaf(End(state, action, None if self._chance_depth else worlds))]
        if action.kind not in self._quiet:
            self._chance_depth += 1
            results = self._chances(action, worlds)
            self._chance_depth -= 1
            return results
        after = state.copy()
        after.advance(action)
        if after.outcome is not None:
            return [self._leaf(End(after))]
        key = self._key(after, self._start)
        return [self._known.get(key) or self._explore(key, after, action, worlds.after(action))]

    def _chances(self, action: Action, worlds: Worlds) -> list[_Position]:
        """Takes an action with a random result in every sample, and returns a position for each."""
        results = []
        alike: dict[Hashable, list[State]] = {}
        for world in worlds.after(action).states():
            while world.outcome is None and world.to_move != self._start.turn:
                world.advance(self._greedy(world))
            if world.outcome is None:
                alike.setdefault(self._key(world, self._start), []).append(world)
            else:
                results.append(self._leaf(End(world)))
        for key, group in alike.items():
            fewer = Worlds(group[::_THINNING].copy)
            position = self._known.get(key) or self._explore(key, group[0], action, fewer)
            results += [position] * len(group)
        return results

    def _explore(self, key: Hashable, state: State, last: Action, worlds: Worlds) -> _Position:
        """Adds a new position to the search, along with all positions that it leads to."""
        # The position is registered first, since a line may lead back to it.
        position = self._known[key] = _Position(self._lowest)
        if len(self._known) < self._max_nodes:
            actions = self._candidates(state, True, last)
        else:
            actions = [self._greedy(state)]
        position.options = [self._results(state, action, worlds) for action in actions]
        # It comes after all its successors, so that they get their values first.
        self._unvalued.append(position)
        return position

    def _leaf(self, end: End) -> _Position:
        self._ends.append(end)
        self._leaves.append(_Position(self._lowest))
        return self._leaves[-1]


def _mean(results: list[_Position]) -> float:
    total = 0.0
    for position in results:
        total += position.value
    return total / len(results)
