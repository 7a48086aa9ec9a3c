"""How every search values the ends of its lines."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, final

from cardhall.ai.search.playout import play_turns, turns_until
from cardhall.ai.search.sampler import Worlds
from cardhall.ai.search.tactics import Tactics
from cardhall.engine import Action, State
from cardhall.engine.binaries import mypyc_attr


@final
class End:
    """Where a line stops."""

    def __init__(
        self, state: State, action: Action | None = None, worlds: Worlds | None = None
    ) -> None:
        self.state = state
        self.action = action
        """If there is one, it is still to be taken and ends the turn. So a network can value the
        turn without the luck of the cards that are drawn then."""
        self.worlds = worlds
        """`state` in every world, if it came about without luck."""

    def reached(self) -> State:
        """The state after the action. It may be shared, so it must not be changed."""
        if self.action is None:
            return self.state
        state = self.state.copy()
        state.advance(self.action)
        return state


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator(ABC):
    @abstractmethod
    def values(self, seat: int, ends: list[End]) -> list[float]:
        """How good each is for `seat`, whoever's turn it is."""

    def lowest(self) -> float:
        """No value is lower."""
        return -math.inf


@final
class Measure(Evaluator):
    """A function of a state and a seat, such as a feature."""

    def __init__(self, measure: Callable[[Any, int], float]) -> None:
        self._measure = measure

    def values(self, seat: int, ends: list[End]) -> list[float]:
        return [self._measure(end.reached(), seat) for end in ends]


@final
class Playouts(Evaluator):
    """The seat's prospects after so many rounds of greedy play."""

    def __init__(self, tactics: Tactics, rounds: int) -> None:
        self._tactics = tactics
        self._rounds = rounds

    def values(self, seat: int, ends: list[End]) -> list[float]:
        states = [end.reached().copy() for end in ends]
        for state in states:
            play_turns(state, turns_until(state, seat, self._rounds), self._tactics.greedy)
        return [self._tactics.prospects(state, seat) for state in states]


@final
class Weighted(Evaluator):
    """The sum of several terms, each a name with a weight and an evaluator."""

    def __init__(self, terms: dict[str, tuple[float, Evaluator]]) -> None:
        self._terms = {name: term for name, term in terms.items() if term[0]}

    def terms(self, seat: int, ends: list[End]) -> dict[str, list[float]]:
        return {
            name: [weight * value for value in evaluator.values(seat, ends)]
            for name, (weight, evaluator) in self._terms.items()
        }

    def values(self, seat: int, ends: list[End]) -> list[float]:
        totals = [0.0] * len(ends)
        for values in self.terms(seat, ends).values():
            for index, value in enumerate(values):
                totals[index] += value
        return totals
