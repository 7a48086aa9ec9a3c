"""How `student` plays Primo: it tries each way through its turn, and tallies what each leaves."""

from collections.abc import Hashable
from random import Random
from typing import Final, final

from cardhall.ai.games.primo.candidates import progress
from cardhall.ai.games.primo.greedy import greedy
from cardhall.ai.games.primo.key import key
from cardhall.engine import Action
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import BARE_TOP, END, Exchange
from cardhall.engine.games.primo.cards import HIGHEST, TAKE, TOP, Card, Row
from cardhall.engine.games.primo.fitting import FITTINGS, Fitting
from cardhall.engine.games.primo.state import PrimoState
from cardhall.engine.games.primo.view import PrimoView

POINTS: Final = {"slots": 2.0, "ends": 0.3, "takes": 1.5, "thirteens": 2.0}
"""What one of the things that each idea counts is worth, in cards shed."""
_EXCHANGE: Final = 1.1
_MOST_POSITIONS: Final = 300


def open_slots(rows: list[Row], fitting: Fitting) -> int:
    """Counts the slots that are empty, or that can be freed by moving a whole row under another.

    If every row ends in 1, the jam rule frees a slot too, but this does not count that one.
    """
    count = taken = 0
    for moved in rows:
        if not moved:
            count += 1
            continue
        for slot, row in enumerate(rows):
            if row and not taken >> slot & 1 and fitting.fits(moved[0], row[-1]):
                taken |= 1 << slot
                count += 1
                break
    return count


def fitting_numbers(rows: list[Row]) -> set[int]:
    """Returns the numbers that fit under a row."""
    return {row[-1].number - 1 for row in rows if row and row[-1].number > 1}


def thirteens(cards: tuple[Card, ...]) -> int:
    return len([card for card in cards if card.number == HIGHEST])


def plan(view: PrimoView, followed: frozenset[str]) -> tuple[Action, ...]:
    """Returns the best way through the rest of the turn, by the ideas that are `followed`."""
    # The search needs a state to move cards on. It never looks at that state's hidden cards.
    start = view.sample(Random(0))
    assert isinstance(start, PrimoState)
    return _Planner(followed, start).best_line()


@final
class _Planner:
    """A breadth-first search of one turn, so that the shortest of equally good lines wins."""

    def __init__(self, followed: frozenset[str], start: PrimoState) -> None:
        self._followed = followed
        self._start = start
        self._fitting = FITTINGS[start.rules.colours]
        points = {name: worth if name in followed else 0.0 for name, worth in POINTS.items()}
        self._slots, self._ends = points["slots"], points["ends"]
        self._takes, self._thirteens = points["takes"], points["thirteens"]

    def best_line(self) -> tuple[Action, ...]:
        start = self._start
        choice: tuple[Action, ...] = (self._way_to_end(),)
        best = self._tally(start)
        if isinstance(choice[0], Exchange) and "exchange" in self._followed:
            best += _EXCHANGE
        seen: set[Hashable] = {key(start, start)}
        waiting: list[tuple[PrimoState, tuple[Action, ...]]] = [(start, ())]
        for state, line in waiting:
            for action in self._steps(state, is_thorough=len(seen) < _MOST_POSITIONS):
                after = state.copy()
                after.advance(action)
                if (position := key(after, start)) in seen:
                    continue
                seen.add(position)
                if after.outcome is not None:
                    return (*line, action)
                waiting.append((after, (*line, action)))
                if (tally := self._tally(after)) > best:
                    best, choice = tally, (*line, action, END)
        return choice

    def _steps(self, state: PrimoState, *, is_thorough: bool) -> list[Action]:
        if is_thorough and "plan" in self._followed:
            return [*progress(state), BARE_TOP] if TOP in state.hand else progress(state)
        obvious = greedy(state)
        return [] if obvious is END or isinstance(obvious, Exchange) else [obvious]

    def _tally(self, state: PrimoState) -> float:
        """Values the end of a turn, in cards shed."""
        hand = state.hand
        return (
            -len(hand)
            - self._slots * open_slots(state.rows, self._fitting)
            - self._ends * len(fitting_numbers(state.rows))
            + self._takes * hand.count(TAKE)
            - self._thirteens * thirteens(hand)
        )

    def _way_to_end(self) -> Action:
        """Returns the exchange to make if the turn has not begun, and otherwise its plain end."""
        hand = self._start.hand
        if not (legality.may_exchange(self._start) and self._start.pile_size):
            return END
        given = list(hand)
        if "exchange" in self._followed:
            given = [card for card in given if card.number]
        if "thirteens" in self._followed and thirteens(hand):
            given.pop(max(index for index, card in enumerate(given) if card.number))
        return Exchange(tuple(given) or hand)
