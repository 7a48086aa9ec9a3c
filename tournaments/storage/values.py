"""Readers for the keys of a `Section`. They collect their problems instead of raising the first.

What a single value may look like is decided in `cardhall.engine.core.values`.
"""

import reprlib
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any

from cardhall.ai.protocol.parameters import Value
from cardhall.engine import BadInput
from cardhall.engine.core import values
from cardhall.engine.core.messages import Message
from cardhall.engine.core.values import ValueType

Keys = tuple[str, ...]
Problem = tuple[Keys, BadInput]
Reader = Callable[[Any, Keys, list[Problem]], Any]
"""A function of `(value, keys, problems)` that returns the converted value, or adds an error for
those keys to the problems and returns None."""


def of_type(value_type: ValueType[Any]) -> Reader:
    """Makes the reader for values of one type."""
    return _collecting(value_type.convert, value_type.refusal)


def reader(convert: Callable[[Any], object], template: str, **limits: object) -> Reader:
    """Makes a reader with an error of its own, whose template has `{key}` and `{given}`.

    `convert` returns None for a value that it refuses.
    """

    def refusal(name: object, given: object) -> BadInput:
        problem = Message(template, key=name, given=reprlib.repr(given), **limits)
        return values.with_advice(problem, given)

    return _collecting(convert, refusal)


def number(allowed: Callable[[float], bool], template: str) -> Reader:
    """Makes a reader for the numbers that pass a test, with an error of its own."""

    def convert(given: object) -> float | None:
        value = values.as_number(given)
        return value if value is not None and allowed(value) else None

    return reader(convert, template)


def whole_between(low: int, high: int) -> Reader:
    return of_type(values.whole(low, high))


def one_of(*words: str) -> Reader:
    return of_type(values.one_of(words))


def list_of(item: Reader) -> Reader:
    def read(given: object, keys: Keys, problems: list[Problem]) -> object:
        entries = enumerate(_list(given, keys, problems) or ())
        return [item(entry, (*keys, str(index)), problems) for index, entry in entries]

    return read


def table_of(item: Reader) -> Reader:
    def read(given: object, keys: Keys, problems: list[Problem]) -> object:
        entries = (table(given, keys, problems) or {}).items()
        return {name: item(entry, (*keys, name), problems) for name, entry in entries}

    return read


def or_null(item: Reader) -> Reader:
    return lambda given, keys, problems: None if given is None else item(given, keys, problems)


def _collecting(
    convert: Callable[[Any], object], refusal: Callable[[object, object], BadInput]
) -> Reader:
    def read(given: object, keys: Keys, problems: list[Problem]) -> object:
        if (value := convert(given)) is None:
            problems.append((keys, refusal(".".join(keys) or Message("It"), given)))
        return value

    return read


def _as_scalar(given: object) -> Value | None:
    return given if isinstance(given, Value) else None


def _as_time(given: object) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(str(given))
    return None


_list = of_type(values.LIST)
table = of_type(values.TABLE)
text = of_type(values.TEXT)
whole = of_type(values.WHOLE)
count = of_type(values.whole(low=1))
switch = of_type(values.SWITCH)
scalar = of_type(ValueType(_as_scalar, Message("a number, text, true or false")))
time = of_type(ValueType(_as_time, Message("a date and a time")))
