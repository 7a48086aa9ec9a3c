"""A record as turns, and each turn as the decisions that were made on the same knowledge."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cardhall.ai.games import TACTICS
from cardhall.engine import Action, Record, State, View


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
    state, turns, going_on = record.opening(), list[PlayedTurn](), False
    for step, notation in enumerate(record.actions):
        action, seat = state.parse(notation), state.turn
        if state.to_move == seat:
            if not turns or turns[-1].seat != seat:
                turns.append(PlayedTurn(seat, 1 + sum(each.seat == seat for each in turns)))
            moments = turns[-1].moments
            if going_on:
                moments[-1] = replace(moments[-1], played=(*moments[-1].played, action))
            else:
                moments.append(Moment(step, state.view(seat), (action,)))
        going_on = state.to_move == seat and action.kind in TACTICS[state.game].quiet
        state.apply(action)
    return turns


def after(start: State, line: Iterable[Action]) -> State:
    state = start.copy()
    for action in line:
        state.advance(action)
    return state
