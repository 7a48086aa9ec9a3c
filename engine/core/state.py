"""What every game's state offers. It stands apart from the protocol so that it can be compiled."""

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
"""The arguments of `State._add_event`."""
_NO_HISTORIES: Final[dict[int | None, tuple[Event, ...]]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class State(ABC):
    """A game in full, hidden cards included.

    What callers pass is typed `object`: compiled code would refuse another type with a TypeError,
    before the checks here could give the reason.
    """

    game: ClassVar[str]
    rules: Rules

    def __init__(self, players: int, turn: int) -> None:
        self.players = players
        self.turn = turn
        self.to_move = turn
        self.outcome: Outcome | None = None
        # By seat, and under None a spectator's. It is replaced and never changed, so that copies
        # can share it.
        self._histories: dict[int | None, tuple[Event, ...]] = _NO_HISTORIES
        # What has happened since. Only a view needs it sorted into the histories.
        self._new_events: list[NewEvent] | None = None
        # False outside `apply`, so that a search does not pay for events that nobody reads.
        self._records_events = False
        # The actions last handed out as legal, which `apply` need not check again.
        self._known_legal: list[Action] | None = None

    def legal_actions(self) -> list[Action]:
        self._known_legal = actions = [] if self.outcome is not None else self._legal_actions()
        return actions.copy()

    def parse(self, text: object) -> Action:
        """The action that `text` names, if it is legal now."""
        if self.outcome:
            raise Refused.GAME_OVER.refusal()
        if not isinstance(text, str):
            raise Refused.NOT_TEXT.refusal(given=repr(text))
        action = self._read(text.split())
        self._check(action)
        self._known_legal = [action]
        return action

    def apply(self, action: object) -> list[Event]:
        """Takes a legal action, and returns what happened as an onlooker saw it."""
        if not isinstance(action, Action):
            raise Refused.NOT_AN_ACTION.refusal(given=repr(action))
        # Going through the notation ensures that a record replays what was really done.
        checked = action if self._is_known_legal(action) else self.parse(str(action))
        news = self._new_events = self._new_events or []
        earlier = len(news)
        self._known_legal, self._records_events = None, True
        self._advance(checked)
        self._records_events = False
        return [news[index][0] for index in range(earlier, len(news))]

    def advance(self, action: Action) -> None:
        """For searches: takes an action known to be legal, unchecked and with no events.

        Every seat forgets its history, since a history with a gap would misplace the cards that
        it follows.
        """
        self._histories, self._new_events, self._known_legal = _NO_HISTORIES, None, None
        self._advance(action)

    def view(self, seat: object) -> View:
        """What `seat` knows, or with None what a spectator knows."""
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
        """Each seat's pile, and under None a shared deck, top first."""
        return {}

    def key(self) -> Hashable:
        """Equal for equal positions under the same rules, hidden cards included."""
        return repr(self.position())

    def __str__(self) -> str:
        hands = [self.view(seat).hand for seat in range(self.players)]
        return self.view(None)._draw(hands, self.face_down())

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """The state as JSON-ready data, which `from_position` reads back."""

    @abstractmethod
    def scores(self) -> list[int]:
        """Each seat's score so far."""

    @abstractmethod
    def _advance(self, action: Action) -> None:
        """Carries out a legal action."""

    @abstractmethod
    def _legal_actions(self) -> list[Action]: ...

    @abstractmethod
    def _read(self, words: list[str]) -> Action: ...

    @abstractmethod
    def _check(self, action: Action) -> None: ...

    @abstractmethod
    def _view(self, seat: int | None, events: tuple[Event, ...]) -> View: ...

    @abstractmethod
    def __getnewargs__(self) -> tuple[object, ...]:
        """Arguments for `__init__`, without which pickle cannot make a compiled object."""

    def _copy_progress(self, original: "State") -> None:
        self.turn = original.turn
        self.to_move = original.to_move
        self.outcome = original.outcome
        original._update_histories()
        self._histories = original._histories

    def _is_known_legal(self, action: Action) -> bool:
        if self._known_legal is not None:
            for each in self._known_legal:
                if each is action:
                    return True
        return False

    def _add_event(self, event: Event, secret: tuple[Any, ...], seen_by: tuple[int, ...]) -> None:
        """`event` is as an onlooker sees it. The seats in `seen_by` also see the `secret` cards."""
        assert self._new_events is not None
        self._new_events.append((event, secret, seen_by))

    def _update_histories(self) -> None:
        if self._new_events is None:
            return
        public = tuple([news[0] for news in self._new_events])
        seen: dict[int | None, list[Event]] = {}
        for index, (event, secret, seen_by) in enumerate(self._new_events):
            for seat in seen_by:
                seen.setdefault(seat, list(public))[index] = replace(event, cards=secret)
        self._histories = {
            watcher: self._histories.get(watcher, ()) + tuple(seen.get(watcher, public))
            for watcher in [None, *range(self.players)]
        }
        self._new_events = None
