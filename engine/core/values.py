"""Reads single values, so that a spelling means the same in a config, a flag and a JSON file.

`"2"` and `2.0` are the whole number 2, and `"Yes"` is true. Letter case never matters in a choice.
"""

import math
import re
import reprlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from cardhall.engine.core.errors import BadInput, explained, suggestion
from cardhall.engine.core.messages import N_, Message

T = TypeVar("T")
_LARGEST_EXACT_FLOAT = 2**53
_SWITCHES = dict.fromkeys(["true", "yes", "on", "1"], True)
_SWITCHES |= dict.fromkeys(["false", "no", "off", "0"], False)
# The keys say whether there is a lower bound, and whether there is an upper one.
_WHOLE_NUMBERS = {
    (True, True): N_("a whole number from {low:.0f} to {high:.0f}"),
    (True, False): N_("a whole number, {low:.0f} or more"),
    (False, True): N_("a whole number, {high:.0f} or less"),
    (False, False): N_("a whole number"),
}
_NUMBERS = {
    (True, True): N_("a number from {low:g} to {high:g}"),
    (True, False): N_("a number, {low:g} or more"),
    (False, True): N_("a number, {high:g} or less"),
    (False, False): N_("a number"),
}


@dataclass(frozen=True)
class ValueType(Generic[T]):
    """The set of values that a config key or a flag accepts, with a way to convert input to it."""

    convert: Callable[[object], T | None]
    """A function that converts input to the proper type, or returns None if it is not allowed."""
    allowed: Message
    """A description of the allowed values for people, such as "a whole number"."""
    words: Sequence[str] = ()
    """The choices that an error may suggest."""

    def read(self, name: object, given: object) -> T:
        """Converts `given`, or raises a BadInput that calls it `name`."""
        value = self.convert(given)
        if value is None:
            raise self.refusal(name, given)
        return value

    def refusal(self, name: object, given: object) -> BadInput:
        """Makes the error for a value that is not allowed."""
        problem = Message(
            "{name} must be {allowed}, not {given}.",
            name=name,
            allowed=self.allowed,
            given=reprlib.repr(given),
        )
        return with_advice(problem, given, self.words)


def with_advice(problem: Message, given: object, words: Iterable[str] = ()) -> BadInput:
    """Makes the error for a refused value, with advice if it looks like a common mistake."""
    if isinstance(given, str) and re.fullmatch(r"[-+]?[\d.]*,[\d.,]+", given.strip()):
        return explained(problem, Message("Write a number with a point, and no comma."))
    return explained(problem, *suggestion(given, words))


def spell(value: object) -> str:
    """Writes a value as a person types it, so that `2` equals `"2"` and `True` equals `"true"`."""
    return str(value).strip().lower()


def as_number(given: object) -> float | None:
    """Converts a finite number, or its text. Returns None for anything else."""
    try:
        value = float(str(given))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def as_whole(given: object) -> int | None:
    """Converts a whole number, or its text. Returns None for anything else."""
    try:
        return int(str(given))
    except ValueError:
        value = as_number(given)
    if value is None or not value.is_integer() or abs(value) > _LARGEST_EXACT_FLOAT:
        return None
    return int(value)


def whole(low: float | None = None, high: float | None = None) -> ValueType[int]:
    """Makes the type of whole numbers within the given bounds, which are included."""
    allowed = Message(_WHOLE_NUMBERS[low is not None, high is not None], low=low, high=high)
    return ValueType(lambda given: _within(as_whole(given), low, high), allowed)


def number(low: float | None = None, high: float | None = None) -> ValueType[float]:
    """Makes the type of finite numbers within the given bounds, which are included."""
    allowed = Message(_NUMBERS[low is not None, high is not None], low=low, high=high)
    return ValueType(lambda given: _within(as_number(given), low, high), allowed)


def one_of(choices: Sequence[T]) -> ValueType[T]:
    """Makes the type that allows only these words, numbers or truth values."""
    words = [spell(choice) for choice in choices]
    is_switch = sorted(words) == ["false", "true"]
    allowed = SWITCH.allowed if is_switch else Message("one of {choices}", choices=", ".join(words))
    return ValueType(partial(_choose, choices, words), allowed, words)


def _within(value: Any, low: float | None, high: float | None) -> Any:
    if value is None or (low is not None and value < low) or (high is not None and value > high):
        return None
    return value


def _choose(choices: Sequence[T], words: list[str], given: object) -> T | None:
    if (word := spell(given)) in words:
        return choices[words.index(word)]
    for choice in choices:
        convert = SWITCH.convert if isinstance(choice, bool) else as_number
        if convert(given) == choice:
            return choice
    return None


def _if_instance(kind: type[T], given: object) -> T | None:
    return given if isinstance(given, kind) else None


WHOLE, NUMBER = whole(), number()
SWITCH = ValueType(lambda given: _SWITCHES.get(spell(given)), Message("true or false"))
TEXT: ValueType[str] = ValueType(partial(_if_instance, str), Message("text"))
LIST: ValueType[list[Any]] = ValueType(partial(_if_instance, list), Message("a list"))
TABLE: ValueType[dict[str, Any]] = ValueType(partial(_if_instance, dict), Message("a table"))
