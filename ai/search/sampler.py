"""Samples the worlds of a search: full states that a seat cannot tell from the real one."""

from collections.abc import Callable, Sequence
from random import Random
from typing import final

from cardhall.engine import Action, State, View


@final
class Worlds:
    """A set of sampled states that all lines of a search share, so that luck cancels out.

    Most lines reveal nothing and need no samples. So the states are drawn, and the line's actions
    taken in them, only when they are asked for.
    """

    def __init__(self, draw: Callable[[], list[State]], drawn: list[State] | None = None) -> None:
        self._draw = draw
        self._drawn: list[State] = [] if drawn is None else drawn
        self.line: tuple[Action, ...] = ()
        """The actions that are still to be taken in each sampled state."""

    def after(self, action: Action) -> "Worlds":
        """Returns the same samples with one more action to be taken in each."""
        later = Worlds(self._draw, self._drawn)
        later.line = (*self.line, action)
        return later

    def along(self, actions: Sequence[Action]) -> "Worlds":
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


def sample_worlds(view: View, rng: Random, count: int) -> Worlds:
    """Returns `count` random states that agree with a view. They are drawn when first needed."""
    return Worlds(lambda: [view.sample(rng) for _ in range(count)])
