"""What every game offers. Bots, tournaments and screens are written against this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Self

from cardhall.engine.errors import BadInput, IllegalAction
from cardhall.engine.fields import Fields
from cardhall.engine.options import Rules


@dataclass(frozen=True, slots=True)
class Action:
    """One decision of one seat. `str(action)` is its notation."""

    kind: ClassVar[str]

    def __str__(self) -> str:
        return self.kind


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. Where its cards were hidden, only their `count` is left."""

    kind: str
    seat: int
    cards: tuple[Any, ...] = ()
    count: int = 0


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    @classmethod
    def best_of(cls, scores: Sequence[int]) -> Self:
        best = max(scores)
        return cls(tuple(seat for seat, score in enumerate(scores) if score == best), tuple(scores))

    def share(self, seat: int) -> float:
        """The part of the win that goes to `seat`."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


@dataclass(frozen=True)
class View(ABC):
    """What one seat knows. It holds no reference to the state or its seed."""

    game: ClassVar[str]

    seat: int
    players: int
    rules: Rules
    turn: int
    to_move: int
    outcome: Outcome | None
    events: tuple[Event, ...]

    @property
    def is_to_move(self) -> bool:
        return self.outcome is None and self.seat == self.to_move

    def legal_actions(self) -> list[Action]:
        return list(self._legal_actions()) if self.is_to_move else []

    def check(self, action: Action) -> None:
        """Raises IllegalAction, with the reason, unless this seat may take `action` now."""
        if not self.is_to_move:
            raise IllegalAction("The game is over." if self.outcome else "It is not your turn.")
        self._check(action)

    def sample(self, rng: Random) -> "State":
        """A full state that agrees with this view. Its other seats remember nothing."""
        state = self._sample(rng)
        state._histories[self.seat] = self.events
        return state

    @abstractmethod
    def _legal_actions(self) -> Sequence[Action]: ...

    @abstractmethod
    def _check(self, action: Action) -> None: ...

    @abstractmethod
    def _sample(self, rng: Random) -> "State": ...


class State(ABC):
    """A game in full, hidden cards included."""

    game: ClassVar[str]
    rules: Rules

    def __init__(self, players: int, turn: int) -> None:
        self.players = players
        self.turn = turn
        self.to_move = turn
        self.outcome: Outcome | None = None
        self._histories: list[tuple[Event, ...]] = [()] * players
        # Events with the only seats that see their cards. None outside `apply`, so that a
        # search does not pay for events that nobody reads.
        self._news: list[tuple[Event, tuple[int, ...]]] | None = None

    def legal_actions(self) -> list[Action]:
        return [] if self.outcome else list(self._legal_actions())

    def parse(self, text: str) -> Action:
        """The action that `text` names, if it is legal now."""
        if self.outcome:
            raise IllegalAction("The game is over.")
        if not isinstance(text, str):
            raise IllegalAction(f"An action is written as text, not as {text!r}.")
        action = self._read(text.split())
        self._check(action)
        return action

    def apply(self, action: Action) -> list[Event]:
        """Takes a legal action, and returns what happened as an onlooker saw it."""
        if not isinstance(action, Action):
            raise IllegalAction(f"{action!r} is not an action.")
        # Going through the notation ensures that a record replays what was really done.
        checked = self.parse(str(action))
        news = self._news = []
        self.advance(checked)
        self._news = None

        public = [replace(event, cards=()) if secret else event for event, secret in news]
        for seat in range(self.players):
            self._histories[seat] += tuple(
                event if seat in secret else masked
                for (event, secret), masked in zip(news, public, strict=True)
            )
        return public

    def view(self, seat: int) -> View:
        if seat not in range(self.players):
            raise BadInput(f"There is no seat {seat!r}; seats run from 0 to {self.players - 1}.")
        return self._view(seat, self._histories[seat])

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._histories = self._histories.copy()
        twin._unshare()
        return twin

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """The state as JSON-ready data, which `from_position` reads back."""

    @abstractmethod
    def advance(self, action: Action) -> None:
        """For searches: takes an action known to be legal, unchecked and with no events."""

    @abstractmethod
    def scores(self) -> list[int]:
        """Each seat's score so far."""

    @abstractmethod
    def _legal_actions(self) -> Sequence[Action]: ...

    @abstractmethod
    def _read(self, words: list[str]) -> Action: ...

    @abstractmethod
    def _check(self, action: Action) -> None: ...

    @abstractmethod
    def _view(self, seat: int, events: tuple[Event, ...]) -> View: ...

    @abstractmethod
    def _unshare(self) -> None:
        """Replaces each mutable field of a shallow copy by a copy of its own."""


def opponents(seat: int, players: int) -> list[int]:
    """The other seats, in playing order."""
    return [*range(seat + 1, players), *range(seat)]


@dataclass(frozen=True)
class Game:
    """A game's entry in the registry."""

    name: str
    title: str
    seats: range
    usual_seats: int
    rules: type[Rules]
    deal: Callable[[int, int, Any], State]
    read_position: Callable[[Fields, int, Any], State]

    def check_seats(self, seats: object) -> None:
        if type(seats) is not int or seats not in self.seats:
            raise BadInput(
                f"{self.title} takes {self.seats[0]} to {self.seats[-1]} seats, not {seats!r}."
            )
