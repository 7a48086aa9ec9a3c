"""Samples the worlds of a search: full states that a seat cannot tell from the real one."""

from collections.abc import Callable
from random import Random
from typing import Final, final

from cardhall.engine import Action, State, View

_POOL: Final = 6
"""The number of states that are sampled for each one that is then picked by its weight."""


@final
class Sampler:
    """A source of random full states that agree with one view."""

    def __init__(
        self, view: View, rng: Random, weight: Callable[[State], float] | None = None
    ) -> None:
        """Takes a `weight` for the relative likelihood of a state. Without it all are equal."""
        self._view = view
        self._rng = rng
        self._weight = weight

    def draw(self, count: int) -> list[State]:
        """Samples `count` states. Likelier ones occur more often, so each counts the same."""
        if self._weight is None:
            return [self._view.sample(self._rng) for _ in range(count)]
        pool = [self._view.sample(self._rng) for _ in range(_POOL * count)]
        weights = [self._weight(world) for world in pool]
        # This is systematic resampling, which repeats fewer states than independent picks would.
        step = sum(weights) / count
        index, ahead, picked = 0, step * self._rng.random(), []
        for _ in range(count):
            while ahead > weights[index] and index < len(pool) - 1:
                ahead -= weights[index]
                index += 1
            picked.append(pool[index].copy())
            ahead += step
        return picked

    def worlds(self, count: int) -> "Worlds":
        return Worlds(lambda: self.draw(count))


@final
class Worlds:
    """A set of sampled states that all lines of a search share, so that luck cancels out.

    Most lines reveal nothing and need no samples. So the states are drawn, and the line's actions
    taken in them, only when they are asked for.
    """

    def __init__(self, draw: Callable[[], list[State]]) -> None:
        self._draw = draw
        self._drawn: list[State] = []
        self.line: list[Action] = []
        """The actions that are still to be taken in each sampled state."""

    def after(self, action: Action) -> "Worlds":
        """Returns the same samples with one more action to be taken in each."""
        later = Worlds(self._draw)
        later._drawn = self._drawn
        later.line = self.line.copy()
        later.line.append(action)
        return later

    def along(self, actions: tuple[Action, ...]) -> "Worlds":
        worlds = self
        for action in actions:
            worlds = worlds.after(action)
        return worlds

    def states(self) -> list[State]:
        """Returns a new copy of each sampled state, in which the line's actions have been taken."""
        if not self._drawn:
            self._drawn.extend(self._draw())
        states = [state.copy() for state in self._drawn]
        for state in states:
            for action in self.line:
                state.advance(action)
        return states
