"""Base classes that make a new game easy to write in plain Python, at some cost in speed.

A game that needs speed overrides their methods, or extends `State` and `View` directly.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import Any, Self

from cardhall.engine.core.action import Action
from cardhall.engine.core.errors import Refused
from cardhall.engine.core.protocol import Event, View
from cardhall.engine.core.state import State

_PROGRESS = ("players", "rules", "turn", "to_move", "outcome")
_INHERITED = (*_PROGRESS, "_histories", "_new_events", "_records_events", "_known_legal")
"""The attributes of `State`. Pickling lists them, since a compiled object keeps them outside its
`__dict__`."""


class PlainState(State):
    """A state that has default ways to copy itself, and to parse and check actions.

    A subclass must define `position`, `scores`, `_legal_actions`, `_advance` and `_view`.
    """

    def copy(self) -> Self:
        self._update_histories()
        return deepcopy(self, {id(self._histories): self._histories})

    def __getnewargs__(self) -> tuple[object, ...]:
        return ()

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _INHERITED} | vars(self)

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        for name, value in attributes.items():
            setattr(self, name, value)

    def _read(self, words: list[str]) -> Action:
        text = " ".join(words)
        for action in self._legal_actions():
            if str(action).lower() == text.lower():
                return action
        raise Refused.NOT_LEGAL.refusal(action=text)

    def _check(self, action: Action) -> None:
        self._read(str(action).split())

    def _emit(self, event: Event, seen_by: tuple[int, ...] = ()) -> None:
        """Reports an event to all seats. If `seen_by` names seats, only they see its cards."""
        if self._records_events:
            self._add_event(replace(event, cards=()) if seen_by else event, event.cards, seen_by)

    def _progress(self) -> dict[str, Any]:
        """Returns the fields that every view copies from the state, as keyword arguments."""
        return {name: getattr(self, name) for name in _PROGRESS}


class PlainView(View):
    """A view that finds its legal actions in a sampled state. A subclass must define `_sample`.

    This works because every state that agrees with a view allows the same actions.
    """

    def _legal_actions(self) -> Sequence[Action]:
        return self._sample(Random(0)).legal_actions()

    def _check(self, action: Action) -> None:
        self._sample(Random(0)).parse(str(action))
