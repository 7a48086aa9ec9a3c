"""Where every search gets its worlds: full states that a seat cannot tell from the true one."""

from collections.abc import Callable
from random import Random
from typing import Final, final

from cardhall.engine import Action, State, View

_POOL: Final = 6
"""So many worlds are dealt for each that is picked by its weight."""


@final
class Sampler:
    def __init__(
        self, view: View, rng: Random, weight: Callable[[State], float] | None = None
    ) -> None:
        """`weight` says how likely a world is, beside others. Without it, all are equally so."""
        self._view = view
        self._rng = rng
        self._weight = weight

    def draw(self, count: int) -> list[State]:
        """A likelier world comes more often, so a search can count each as one."""
        if self._weight is None:
            return [self._view.sample(self._rng) for _ in range(count)]
        pool = [self._view.sample(self._rng) for _ in range(_POOL * count)]
        weights = [self._weight(world) for world in pool]
        # At even steps through the weights, since independent picks would repeat more worlds.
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
    """The same worlds for each line of a search, so that luck cancels.

    Most lines reveal nothing and need none, so they are drawn and advanced only when asked for.
    """

    def __init__(self, draw: Callable[[], list[State]]) -> None:
        self._draw = draw
        self._drawn: list[State] = []
        self.line: list[Action] = []
        """The actions to take in each."""

    def after(self, action: Action) -> "Worlds":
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
        """Fresh copies."""
        if not self._drawn:
            self._drawn.extend(self._draw())
        states = [state.copy() for state in self._drawn]
        for state in states:
            for action in self.line:
                state.advance(action)
        return states
