"""A record at one of its actions, with what each seat has seen up to there."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from cardhall.engine import Action, Event, Record


class Eyes(Enum):
    ONLOOKER = "sees no hand"
    OPEN = "sees every hand"


Sight = int | Eyes
"""One seat's, or more or less than that."""


@dataclass(frozen=True)
class Step:
    seat: int
    action: Action
    public: tuple[Event, ...]
    by_seat: tuple[tuple[Event, ...], ...]

    def events(self, sight: Sight) -> tuple[Event, ...]:
        if sight is Eyes.ONLOOKER:
            return self.public
        if sight is Eyes.OPEN:
            versions = zip(*self.by_seat, strict=True)
            return tuple(max(each, key=lambda event: len(event.cards)) for each in versions)
        return self.by_seat[sight]


class Playback:
    """The record must already have been checked."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.state = record.opening()
        self.steps: list[Step] = []

    def go_to(self, count: int) -> None:
        if count < len(self.steps):
            self.state, self.steps = self.record.opening(), []
        for notation in self.record.actions[len(self.steps) : count]:
            seat, action = self.state.to_move, self.state.parse(notation)
            public = tuple(self.state.apply(action))
            histories = (self.state.view(each).events for each in range(self.state.players))
            by_seat = tuple(events[len(events) - len(public) :] for events in histories)
            self.steps.append(Step(seat, action, public, by_seat))

    def take(self, action: Action) -> None:
        """Goes on from here with `action`, in place of whatever the record has after it."""
        self.record.actions[len(self.steps) :] = [str(action)]
        self.go_to(len(self.record.actions))
        self.record.outcome = self.state.outcome

    def hands(self, sight: Sight) -> dict[int, tuple[Any, ...]]:
        seats = (each for each in range(self.state.players) if sight in (each, Eyes.OPEN))
        return {seat: getattr(self.state.view(seat), "hand", ()) for seat in seats}
