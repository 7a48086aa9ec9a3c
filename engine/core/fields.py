"""Reads typed values from JSON data, with errors that name the key."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from cardhall.engine.core import values
from cardhall.engine.core.errors import BadInput, NewerFormat
from cardhall.engine.core.messages import N_, Message

T = TypeVar("T")
_VALUE_TYPES: dict[type, values.ValueType[Any]] = {
    int: values.WHOLE,
    float: values.NUMBER,
    str: values.TEXT,
    list: values.LIST,
    dict: values.TABLE,
}


def typed(value: object, kind: type[T], name: object) -> T:
    """Reads a value as the Python type `kind`, or raises a BadInput that calls it `name`."""
    converted: T = _VALUE_TYPES[kind].read(name, value)
    return converted


def list_of(value: object, kind: type[T], name: object, length: int | None = None) -> list[T]:
    """Reads a list whose entries have the type `kind`, and checks its length if one is given."""
    items = typed(list(value) if isinstance(value, tuple) else value, list, name)
    if length is not None and len(items) != length:
        raise BadInput(
            "{name} must have {length} entries, not {count}.",
            name=name,
            length=length,
            count=len(items),
        )
    if set(map(type, items)) <= {kind}:  # the usual case, which a long log must read quickly
        return list(items)
    entry = Message("Each entry of {name}", name=name)
    return [typed(item, kind, entry) for item in items]


class Fields:
    """A reader for the keys of one JSON object, such as a position or a record."""

    def __init__(self, data: object, what: str) -> None:
        """Wraps `data`, which errors call `what`, such as `N_("The record")`."""
        self._what = Message(what)
        if not isinstance(data, Mapping):
            raise BadInput(
                "{what} must be a JSON object, not {given}.",
                what=self._what,
                given=reprlib.repr(data),
            )
        self.data: Mapping[str, Any] = data

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Reads the value of a key as the type `kind`. Without a default, the key is required."""
        if key not in self.data and default is None:
            raise BadInput("{what} has no {key!r}.", what=self._what, key=key)
        return typed(self.data.get(key, default), kind, repr(key))

    def each(self, key: str, kind: type[T], length: int | None = None) -> list[T]:
        """Reads a required key as a list whose entries have the type `kind`."""
        return list_of(self.get(key, list), kind, repr(key), length)

    def count(self, key: str, default: int | None = None, *, most: int | None = None) -> int:
        """Reads a key as a whole number from 0 up to `most`."""
        number = self.get(key, int, default)
        if number < 0 or (most is not None and number > most):
            raise values.whole(0, most).refusal(repr(key), number)
        return number

    def check_format(self, newest: int) -> None:
        """Raises BadInput unless the key `format` is from 1 to `newest`."""
        version = self.count("format")
        if not 1 <= version <= newest:
            kind = NewerFormat if version > newest else BadInput
            raise kind(
                N_(
                    "{what} has format {version}; this version of Cardhall reads up to format "
                    "{newest}."
                ),
                what=self._what,
                version=version,
                newest=newest,
            )


def check_copies(cards: Iterable[T], deck: Iterable[T]) -> None:
    """Raises BadInput if `cards` has more copies of some card than the deck has."""
    exist = Counter(deck)
    for card, copies in Counter(cards).items():
        if copies > exist[card]:
            raise BadInput(
                "The position has {copies} of {card}; the game has {exist}.",
                copies=copies,
                card=card,
                exist=exist[card],
            )
