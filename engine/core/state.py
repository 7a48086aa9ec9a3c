"""The base class of every game's state. It has its own module so that it can be compiled."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from numbers import Integral
from typing import Any, ClassVar, Final, Self

from cardhall.engine.binaries import mypyc_attr
from cardhall.engine.core.action import Action
from cardhall.engine.core.errors import BadInput, Refused
from cardhall.engine.core.options import Rules
from cardhall.engine.core.protocol import Event, Outcome, View

NewEvent = tuple[Event, tuple[Any, ...], tuple[int, ...]]
"""An event as a spectator sees it, its secret cards, and the seats that see those cards."""
_NO_HISTORIES: Final[dict[int | None, tuple[Event, ...]]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class State(ABC):
    """The full state of a game, hidden cards included.

    The public methods type their arguments as `object`. Otherwise compiled code would refuse a
    wrong type with a TypeError, before the checks here could explain the mistake.
    """

    game: ClassVar[str]
    rules: Rules

    def __init__(self, players: int, turn: int) -> None:
        self.players = players
        self.turn = turn
        self.to_move = turn
        self.outcome: Outcome | None = None
        # The events that each seat has seen, and under None those that a spectator has. The dict is
        # replaced and never changed in place, so that copies of the state can share it.
        self._histories: dict[int | None, tuple[Event, ...]] = _NO_HISTORIES
        # The events that are not yet in the histories. They are added only when needed.
        self._new_events: list[NewEvent] | None = None
        # This is true only inside `apply`, so that a search spends no time on making events.
        self._records_events = False
        # The actions last handed out as legal, which `apply` need not check again.
        self._known_legal: list[Action] | None = None

    def legal_actions(self) -> list[Action]:
        self._known_legal = actions = [] if self.outcome is not None else self._legal_actions()
        return actions.copy()

    def parse(self, text: object) -> Action:
        """Returns the action that `text` names. Raises IllegalAction unless it is legal now."""
        if self.outcome:
            raise Refused.GAME_OVER.refusal()
        if not isinstance(text, str):
            raise Refused.NOT_TEXT.refusal(given=repr(text))
        action = self._read(text.split())
        self._check(action)
        self._known_legal = [action]
        return action

    def apply(self, action: object) -> list[Event]:
        """Checks and takes an action, and returns its events as a spectator sees them."""
        if not isinstance(action, Action):
            raise Refused.NOT_AN_ACTION.refusal(given=repr(action))
        # Going through the notation ensures that a record replays what was really done.
        checked = action if self._is_known_legal(action) else self.parse(str(action))
        earlier = 0 if self._new_events is None else len(self._new_events)
        self.apply_legal(checked)
        new_events = self._new_events
        assert new_events is not None
        return [new_events[index][0] for index in range(earlier, len(new_events))]

    def apply_legal(self, action: Action) -> None:
        """Takes an action that must be legal without checking it, but records its events."""
        if self._new_events is None:
            self._new_events = []
        self._known_legal, self._records_events = None, True
        self._advance(action)
        self._records_events = False

    def advance(self, action: Action) -> None:
        """Takes an action quickly for a search, without checking it or recording events.

        The action must be legal. Every seat's history is cleared, because a history with a gap
        would make a view remember cards in the wrong places.
        """
        self._histories, self._new_events, self._known_legal = _NO_HISTORIES, None, None
        self._advance(action)

    def view(self, seat: object) -> View:
        """Returns what `seat` knows, or what a spectator knows if `seat` is None."""
        self._update_histories()
        if seat is None:
            return self._view(None, self._histories.get(None, ()))
        if not isinstance(seat, Integral) or int(seat) not in range(self.players):
            raise BadInput(
                "There is no seat {seat!r}; seats run from 0 to {last}.",
                seat=seat,
                last=self.players - 1,
            )
        return self._view(int(seat), self._histories.get(int(seat), ()))

    def face_down(self) -> dict[int | None, tuple[Any, ...]]:
        """Returns the face-down cards, top first: piles by seat, and a shared deck under None."""
        return {}

    def key(self) -> Hashable:
        """Returns a hashable value that identifies the position, hidden cards included.

        Keys can be compared only between states that have the same rules.
        """
        return repr(self.position())

    def __str__(self) -> str:
        hands = [self.view(seat).hand for seat in range(self.players)]
        return self.view(None)._draw(hands, self.face_down())

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """Returns the state as JSON-ready data, which `from_position` reads back."""

    @abstractmethod
    def scores(self) -> list[int]:
        """Returns each seat's score so far."""

    @abstractmethod
    def _advance(self, action: Action) -> None:
        """Carries out a legal action."""

    @abstractmethod
    def _legal_actions(self) -> list[Action]: ...

    @abstractmethod
    def _read(self, words: list[str]) -> Action:
        """Parses the words of an action's notation, or raises IllegalAction."""

    @abstractmethod
    def _check(self, action: Action) -> None:
        """Raises IllegalAction, with the reason, unless the action is legal now."""

    @abstractmethod
    def _view(self, seat: int | None, events: tuple[Event, ...]) -> View:
        """Builds the view of a seat that has seen these events."""

    @abstractmethod
    def __getnewargs__(self) -> tuple[object, ...]:
        """Returns arguments for `__init__`, which pickle needs to rebuild a compiled object."""

    def _copy_progress(self, original: "State") -> None:
        """Copies the fields that all games share from `original` into this state."""
        self.turn = original.turn
        self.to_move = original.to_move
        self.outcome = original.outcome
        original._update_histories()
        self._histories = original._histories

    def _is_known_legal(self, action: Action) -> bool:
        if self._known_legal is not None:
            for legal in self._known_legal:
                if legal is action:
                    return True
        return False

    def _add_event(self, event: Event, secret: tuple[Any, ...], seen_by: tuple[int, ...]) -> None:
        """Records an event as a spectator sees it. The seats in `seen_by` also see `secret`."""
        assert self._new_events is not None
        self._new_events.append((event, secret, seen_by))

    def _update_histories(self) -> None:
        """Appends the new events to each viewer's history, with the cards that it may see."""
        if self._new_events is None:
            return
        public = tuple([new_event[0] for new_event in self._new_events])
        seen: dict[int | None, list[Event]] = {}
        for index, (event, secret, seen_by) in enumerate(self._new_events):
            for seat in seen_by:
                seen.setdefault(seat, list(public))[index] = replace(event, cards=secret)
        self._histories = {
            watcher: self._histories.get(watcher, ()) + tuple(seen.get(watcher, public))
            for watcher in [None, *range(self.players)]
        }
        self._new_events = None
