"""A record as turns, and each turn as the decisions that were made on the same knowledge."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cardhall.ai.games import TACTICS
from cardhall.engine import Action, Record, State, View
from cardhall.engine.records import walk


@dataclass(frozen=True)
class Moment:
    """The actions that a seat took before it learned something new."""

    step: int
    view: View
    played: tuple[Action, ...]


@dataclass(frozen=True)
class PlayedTurn:
    seat: int
    number: int
    """Counts the seat's own turns, from 1."""
    moments: list[Moment] = field(default_factory=list)


def turns_of(record: Record) -> list[PlayedTurn]:
    """Every seat's, in order. Answers that are given out of turn are left out."""
    quiet = TACTICS[record.game].quiet
    turns: list[PlayedTurn] = []
    turns_taken: Counter[int] = Counter()
    moment_goes_on = False
    for step in walk(record.opening(), record.actions):
        seat = step.state.turn
        is_own_turn = step.state.to_move == seat
        if is_own_turn:
            if not turns or turns[-1].seat != seat:
                turns_taken[seat] += 1
                turns.append(PlayedTurn(seat, turns_taken[seat]))
            moments = turns[-1].moments
            if moment_goes_on:
                moments[-1] = replace(moments[-1], played=(*moments[-1].played, step.action))
            else:
                moments.append(Moment(step.number, step.state.view(seat), (step.action,)))
        moment_goes_on = is_own_turn and step.action.kind in quiet
    return turns


def after(start: State, line: Iterable[Action]) -> State:
    state = start.copy()
    for action in line:
        state.advance(action)
    return state
