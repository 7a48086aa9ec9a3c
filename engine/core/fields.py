"""Typed reading of JSON data, with errors that name the key."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from cardhall.engine.core.errors import BadInput

T = TypeVar("T")
_KINDS = {
    int: "a whole number",
    float: "a decimal number",
    str: "text",
    list: "a list",
    dict: "a table",
}


def typed(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadInput(f"{name} must be {_KINDS[kind]}, not {reprlib.repr(value)}.")
    return value


def list_of(value: object, kind: type[T], name: str, length: int | None = None) -> list[T]:
    items = typed(list(value) if isinstance(value, tuple) else value, list, name)
    if length is not None and len(items) != length:
        raise BadInput(f"{name} must have {length} entries, not {len(items)}.")
    return [typed(item, kind, f"Each entry of {name}") for item in items]


class Fields:
    """The keys of a position, a record or the like. A key without a default is required."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, Mapping):
            raise BadInput(f"A {what} must be a JSON object, not {reprlib.repr(data)}.")
        self.data: Mapping[str, Any] = data
        self._what = what

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        if key not in self.data and default is None:
            raise BadInput(f"The {self._what} has no {key!r}.")
        return typed(self.data.get(key, default), kind, repr(key))

    def each(self, key: str, kind: type[T], length: int | None = None) -> list[T]:
        return list_of(self.get(key, list), kind, repr(key), length)

    def count(self, key: str, default: int | None = None, *, most: int | None = None) -> int:
        number = self.get(key, int, default)
        if number < 0 or (most is not None and number > most):
            allowed = "0 or more" if most is None else f"from 0 to {most}"
            raise BadInput(f"{key!r} must be {allowed}, not {number}.")
        return number

    def check_format(self, newest: int) -> None:
        version = self.count("format")
        if not 1 <= version <= newest:
            raise BadInput(
                f"The {self._what} has format {version}; "
                f"this version of Cardhall reads up to format {newest}."
            )


def check_copies(cards: Iterable[T], deck: Iterable[T]) -> None:
    """Refuses more copies of a card than the deck has."""
    exist = Counter(deck)
    for card, copies in Counter(cards).items():
        if copies > exist[card]:
            raise BadInput(f"The position has {copies} of {card}; the game has {exist[card]}.")
