"""Splits a record into turns, and each turn into the decisions that the coach can rate."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from cardhall.ai.games import TACTICS
from cardhall.engine import Action, Record, State, View
from cardhall.engine.records import walk


@dataclass(frozen=True)
class Moment:
    """A run of actions that a player took without learning anything new between them."""

    step: int
    """The index of the first of the actions in the record."""
    view: View
    """What the player knew before the first of the actions."""
    played: tuple[Action, ...]


@dataclass(frozen=True)
class PlayedTurn:
    """One turn of a recorded game."""

    seat: int
    number: int
    """The turn's number among the turns of this seat, from 1."""
    moments: list[Moment] = field(default_factory=list)


def turns_of(record: Record) -> list[PlayedTurn]:
    """Returns all turns of a record in order, without the answers given out of turn."""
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


def own_turns(record: Record, stand_in_steps: Collection[int] = ()) -> list[PlayedTurn]:
    """Returns the turns of a record without the decisions in which a stand-in had a part.

    Those are the given steps, and all that a seat did after it had forfeited.
    """
    forfeits = {fault.seat: fault.step for fault in record.faults if fault.step is not None}

    def is_own(moment: Moment, seat: int) -> bool:
        steps = range(moment.step, moment.step + len(moment.played))
        is_late = steps[-1] >= forfeits.get(seat, len(record.actions))
        return not is_late and not any(step in stand_in_steps for step in steps)

    turns = (
        replace(turn, moments=[moment for moment in turn.moments if is_own(moment, turn.seat)])
        for turn in turns_of(record)
    )
    return [turn for turn in turns if turn.moments]


def after(start: State, line: Iterable[Action]) -> State:
    """Returns a copy of a state in which the actions of `line` have been taken."""
    state = start.copy()
    for action in line:
        state.advance(action)
    return state
