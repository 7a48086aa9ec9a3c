"""Searches the rest of a turn by expectimax, and values all its possible ends in one batch."""

from collections.abc import Callable, Hashable
from typing import Final, final

from cardhall.ai.search.evaluator import End, Evaluator
from cardhall.ai.search.sampler import Worlds
from cardhall.ai.search.tactics import Breadth, Tactics
from cardhall.engine import Action, State

_DISCOUNT: Final = 1 - 1e-5
"""The factor by which each action worsens a value, so that the shortest of equal lines wins."""


@final
class _Position:
    """A node of the search, whose value is that of its best action."""

    def __init__(self, value: float) -> None:
        self.value = value
        self.options: list[list[_Position]] | None = None
        """For each action here, the equally likely positions that it leads to. A leaf has None."""


@final
class Line:
    """A sequence of actions that a seat can plan without learning anything on the way.

    Only its last action ends the turn or the game, reveals a card, or needs another seat's answer.
    """

    def __init__(self, before: Worlds, last: Action, results: list[_Position]) -> None:
        self._before = before
        self._last = last
        self._results = results

    def actions(self) -> tuple[Action, ...]:
        return (*self._before.line, self._last)

    def value(self) -> float:
        return _mean(self._results)

    def revalue(self, value: float) -> None:
        """Replaces the value that the search has found for this line."""
        self._results[:] = [_Position(value)]


@final
class TurnSearch:
    """The search for one decision of the seat on turn.

    An action that reveals a card or needs another seat's answer is tried in every sampled state.
    Samples that the seat cannot tell apart afterwards are searched as one position, with one best
    action. Choosing an action for each sample would let the hidden cards decide.
    """

    def __init__(
        self, tactics: Tactics, start: State, evaluator: Evaluator, breadth: Breadth
    ) -> None:
        """Prepares a search within the turn that is in progress in the state `start`."""
        self._ends_turn = tactics.ends_turn
        self._greedy = tactics.greedy
        self._key = tactics.key
        self._quiet = tactics.quiet
        self._candidates = breadth.candidates
        self._max_nodes = breadth.max_nodes
        self._thinning = breadth.thinning
        self._start = start
        self._evaluator = evaluator
        self._lowest = evaluator.lowest()
        self._known: dict[Hashable, _Position] = {}
        self._ends: list[End] = []
        self._leaves: list[_Position] = []
        self._inner: list[_Position] = []
        """The positions that are no leaves. Each comes after all its successors."""
        self._lines: list[Line] = []
        self._chance_depth = 0
        """The number of actions with a random result on the line that is being searched."""

    def values(
        self,
        state: State,
        worlds: Worlds,
        only: Action | None = None,
        revise: Callable[[list[Line]], None] | None = None,
    ) -> dict[Action, float]:
        """Returns the value of each candidate action in `state`, or of just the action `only`.

        `only` may be any legal action. `worlds` must be samples that look like `state` to its seat.
        `revise` is given all lines that were searched, and may change their values.
        """
        actions = self._candidates(state, None) if only is None else [only]
        options = self._search(state, actions, worlds)
        if revise is not None:
            revise(self._lines)
            self._back_up()
        return {action: _mean(options[index]) for index, action in enumerate(actions)}

    def best_line(self, state: State, worlds: Worlds) -> tuple[Action, ...]:
        """Returns the actions of the line with the highest value."""
        actions = self._candidates(state, None)
        if len(actions) == 1:
            return (actions[0],)
        self._search(state, actions, worlds)
        best = self._lines[0]
        for line in self._lines:
            if line.value() > best.value():
                best = line
        return best.actions()

    def _search(self, state: State, actions: list[Action], worlds: Worlds) -> list[list[_Position]]:
        options = [self._results(state, action, worlds) for action in actions]
        for index, value in enumerate(self._evaluator.values(self._start.turn, self._ends)):
            self._leaves[index].value = value
        self._back_up()
        return options

    def _back_up(self) -> None:
        """Works out the values of the inner positions from those of the leaves."""
        for position in self._inner:
            position.value = self._lowest
        for position in self._inner:
            for results in position.options or []:
                mean = _mean(results)
                later = mean * _DISCOUNT if mean > 0 else mean / _DISCOUNT
                position.value = max(position.value, later)

    def _results(self, state: State, action: Action, worlds: Worlds) -> list[_Position]:
        """Returns the equally likely positions that an action leads to."""
        if self._ends_turn(state, action):
            results = [self._leaf(End(state, action))]
        elif action.kind in self._quiet:
            after = state.copy()
            after.advance(action)
            if after.outcome is None:
                key = self._key(after, self._start)
                known = self._known.get(key)
                return [known or self._explore(key, after, action, worlds.after(action))]
            results = [self._leaf(End(after))]
        else:
            self._chance_depth += 1
            results = self._chances(action, worlds)
            self._chance_depth -= 1
        if not self._chance_depth:
            self._lines.append(Line(worlds, action, results))
        return results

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
            position = self._known.get(key)
            if position is None:
                fewer = Worlds(group[:: self._thinning].copy)
                position = self._explore(key, group[0], action, fewer)
            results += [position] * len(group)
        return results

    def _explore(self, key: Hashable, state: State, last: Action, worlds: Worlds) -> _Position:
        """Adds a new position to the search, along with all positions that it leads to."""
        # The position is registered first, since a line may lead back to it.
        position = self._known[key] = _Position(self._lowest)
        if len(self._known) < self._max_nodes:
            actions = self._candidates(state, last)
        else:
            actions = [self._greedy(state)]
        position.options = [self._results(state, action, worlds) for action in actions]
        self._inner.append(position)
        return position

    def _leaf(self, end: End) -> _Position:
        leaf = _Position(self._lowest)
        self._ends.append(end)
        self._leaves.append(leaf)
        return leaf


def _mean(results: list[_Position]) -> float:
    total = 0.0
    for position in results:
        total += position.value
    return total / len(results)
