"""The evaluators that give a value to the positions at which a search stops."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, final

from cardhall.ai.search.playout import play_turns, turns_until
from cardhall.ai.search.tactics import Tactics
from cardhall.engine import Action, State
from cardhall.engine.binaries import mypyc_attr


@final
class End:
    """A position at which a search stops, and which an evaluator must value."""

    def __init__(self, state: State, action: Action | None = None) -> None:
        self.state = state
        self.action = action
        """The action that is about to end the turn, if any. It is left untaken, so that a network
        can value the turn without the luck of the cards that would be drawn."""

    def reached(self) -> State:
        """Returns the state after the pending action. It may be shared, so do not change it."""
        if self.action is None:
            return self.state
        state = self.state.copy()
        state.advance(self.action)
        return state


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator(ABC):
    """The interface for valuing many positions at once."""

    @abstractmethod
    def values(self, seat: int, ends: list[End]) -> list[float]:
        """Returns how good each position is for `seat`, whoever's turn it is."""

    def lowest(self) -> float:
        """Returns a lower bound on all of this evaluator's values."""
        return -math.inf


@final
class Measure(Evaluator):
    """An evaluator that calls a plain function of a state and a seat, such as a feature."""

    def __init__(self, measure: Callable[[Any, int], float]) -> None:
        self._measure = measure

    def values(self, seat: int, ends: list[End]) -> list[float]:
        return [self._measure(end.reached(), seat) for end in ends]


@final
class Playouts(Evaluator):
    """An evaluator that plays some rounds greedily, and then estimates the seat's chances."""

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
    """An evaluator that returns the weighted sum of several named evaluators."""

    def __init__(self, terms: dict[str, tuple[float, Evaluator]]) -> None:
        self._terms = {name: term for name, term in terms.items() if term[0]}

    def terms(self, seat: int, ends: list[End]) -> dict[str, list[float]]:
        """Returns each named term's weighted value for each position."""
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
