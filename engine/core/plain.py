"""Defaults for a game in plain Python. They favour being right over being fast.

A game that needs speed overrides them, or extends `State` and `View` directly.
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
"""In the compiled build these attributes of a `State` are not in its `__dict__`."""


class PlainState(State):
    """It still needs `position`, `scores`, `_legal_actions`, `_advance` and `_view`."""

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
        """If `seen_by` names seats, only they see the event's cards."""
        if self._records_events:
            self._add_event(replace(event, cards=()) if seen_by else event, event.cards, seen_by)

    def _progress(self) -> dict[str, Any]:
        """The fields that a view takes from the state as they are."""
        return {name: getattr(self, name) for name in _PROGRESS}


class PlainView(View):
    """It still needs `_sample`. Any state that agrees with it allows the same actions."""

    def _legal_actions(self) -> Sequence[Action]:
        return self._sample(Random(0)).legal_actions()

    def _check(self, action: Action) -> None:
        self._sample(Random(0)).parse(str(action))
