"""Readers for the values of a section, as people write them: `"2"` is 2, and `"Yes"` is true."""

import math
import re
import reprlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from cardhall.ai.protocol.parameters import Value, comma_tip
from cardhall.engine import BadInput
from cardhall.engine.core.errors import explained, suggestion
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.core.options import spell

Keys = tuple[str, ...]
Problem = tuple[Keys, BadInput]
Reader = Callable[[Any, Keys, list[Problem]], Any]
"""Gives the value that stands at these keys, or adds to the problems and gives None."""

_SWITCHES = dict.fromkeys(["true", "yes", "on", "t", "y", "1", "1.0"], True)
_SWITCHES |= dict.fromkeys(["false", "no", "off", "f", "n", "0", "0.0"], False)


def reader(
    convert: Callable[[Any], object], template: str, known: Sequence[str] = (), **limits: object
) -> Reader:
    """`convert` gives None for a value that it refuses, and the template then says why."""

    def read(given: object, keys: Keys, problems: list[Problem]) -> object:
        if (value := convert(given)) is None:
            name, shown = ".".join(keys) or Message("It"), reprlib.repr(given)
            wrong = Message(template, key=name, given=shown, **limits)
            problems.append((keys, explained(wrong, *suggestion(given, known) or comma_tip(given))))
        return value

    return read


def as_whole(given: object, low: float = -math.inf, high: float = math.inf) -> int | None:
    with suppress(ValueError):
        value = int(re.sub(r"\.0+$", "", str(given).strip()))
        return value if low <= value <= high else None
    return None


def as_number(given: object, allowed: Callable[[float], bool]) -> float | None:
    with suppress(ValueError):
        value = float(str(given))
        return value if math.isfinite(value) and allowed(value) else None
    return None


def of_type(kind: Any, template: str) -> Reader:
    return reader(lambda given: given if isinstance(given, kind) else None, template)


def whole_between(low: int, high: int) -> Reader:
    template = N_("{key} should be a whole number from {low:,} to {high:,}, not {given}.")
    return reader(partial(as_whole, low=low, high=high), template, low=low, high=high)


def number(allowed: Callable[[float], bool], template: str) -> Reader:
    return reader(partial(as_number, allowed=allowed), template)


def one_of(*words: str) -> Reader:
    template = N_("{key} should be {words} or {last!r}, not {given}.")
    listed = ", ".join(map(repr, words[:-1]))
    by_spelling = {word: word for word in words}
    return reader(
        lambda given: by_spelling.get(spell(given)), template, words, words=listed, last=words[-1]
    )


def list_of(item: Reader) -> Reader:
    def read(given: object, keys: Keys, problems: list[Problem]) -> object:
        entries = enumerate(_list(given, keys, problems) or ())
        return [item(each, (*keys, str(index)), problems) for index, each in entries]

    return read


def table_of(item: Reader) -> Reader:
    def read(given: object, keys: Keys, problems: list[Problem]) -> object:
        entries = (table(given, keys, problems) or {}).items()
        return {name: item(each, (*keys, name), problems) for name, each in entries}

    return read


def or_null(item: Reader) -> Reader:
    return lambda given, keys, problems: None if given is None else item(given, keys, problems)


def _as_time(given: object) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(str(given))
    return None


_list = of_type(list, N_("{key} should be a list, not {given}."))
table = of_type(dict, N_("{key} should be a table, not {given}."))
text = of_type(str, N_("{key} should be text, not {given}."))
scalar = of_type(Value, N_("{key} should be a number, text, true or false, not {given}."))
whole = reader(as_whole, N_("{key} should be a whole number, not {given}."))
count = reader(partial(as_whole, low=1), N_("{key} should be a whole number from 1, not {given}."))
switch = reader(
    lambda given: _SWITCHES.get(spell(given)), N_("{key} should be true or false, not {given}.")
)
time = reader(_as_time, N_("{key} should be a date and a time, not {given}."))
