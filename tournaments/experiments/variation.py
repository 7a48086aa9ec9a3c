"""Parses `KEY=A,B,C` and `KEY=LOW:HIGH:STEP` into the settings that an experiment compares."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from itertools import product

from cardhall.ai.protocol.parameters import Value
from cardhall.engine import BadInput
from cardhall.engine.core.errors import explained, located
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.core.values import spell
from cardhall.tournaments.storage.paths import path_parts

Setting = dict[str, Value]
"""One combination that an experiment tries: a value for each key that varies."""
Axes = dict[str, list[Value]]
"""All the values to try, for each key that varies."""
Reader = Callable[[str, str], tuple[str, Value]]
"""A function that converts a typed key and value to their proper form, or raises BadInput."""
MAX_SETTINGS = 400
_COMMA_TIP = N_("A comma separates values. Write a half as 0.5.")
_NUMBER = r"\s*[-+]?(\d{1,50}(\.\d{0,50})?|\.\d{1,50})([eE][-+]?\d\d?)?\s*"


def read_axes(given: Sequence[str], read: Reader) -> Axes:
    if not 1 <= len(given) <= 2:
        raise BadInput("One or two keys can vary, not {count}.", count=len(given))
    axes: Axes = {}
    for text in given:
        key, equals, values = text.partition("=")
        if not (key.strip() and equals and values.strip(", ")):
            raise BadInput("Write KEY=A,B,C or KEY=LOW:HIGH:STEP, not {given!r}.", given=text)
        with located(key.strip()):
            words = _range(values) if re.match(f"{_NUMBER}:", values) else values.split(",")
        try:
            name, found = _read_values(key.strip(), words, read)
        except BadInput as error:
            if re.search(r"\d,\d", values) and "." not in values:
                raise explained(error.message, Message(_COMMA_TIP)) from error
            raise
        if name in axes:
            raise BadInput("{key} varies twice.", key=name)
        axes[name] = found
    _check_size(math.prod(map(len, axes.values())))
    return axes


def settings_of(axes: Axes) -> list[Setting]:
    """Lists every combination of the values, with the last key changing fastest."""
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


def without_folders(axes: Axes) -> Axes:
    """Shortens the values that are paths, so that exported names reveal no folders.

    Each path keeps only as many of its last parts as it takes to tell it from the others.
    """
    return {key: _last_parts(values) for key, values in axes.items()}


def name_of(setting: Mapping[str, Value]) -> str:
    return ", ".join(f"{key}={written(value)}" for key, value in setting.items())


def written(value: Value) -> str:
    """Writes a value as a user would type it."""
    return value if isinstance(value, str) else spell(value).removesuffix(".0")


def _last_parts(values: list[Value]) -> list[Value]:
    paths = [path_parts(value) if isinstance(value, str) else [] for value in values]
    for count in range(1, max(map(len, paths)) + 1):
        endings = ["/".join(parts[-count:]) for parts in paths]
        short = [ending or value for ending, value in zip(endings, values, strict=True)]
        if len(set(short)) == len(values):
            return short
    return values


def _read_values(key: str, words: Sequence[str], read: Reader) -> tuple[str, list[Value]]:
    _check_size(len(words))
    pairs = [read(key, word.strip()) for word in words if word.strip()]
    values = [value for _, value in pairs]
    if twice := [value for value in values if values.count(value) > 1]:
        raise BadInput("{key} has the value {value} twice.", key=key, value=written(twice[0]))
    return pairs[0][0], values


def _range(text: str) -> list[str]:
    """Expands `LOW:HIGH:STEP` to its values, in decimals so that steps of 0.1 reach exactly 0.3."""
    if not re.fullmatch(":".join([_NUMBER] * 3), text):
        raise BadInput("A range is LOW:HIGH:STEP, such as 0:1:0.25, not {given!r}.", given=text)
    low, high, step = map(Decimal, text.split(":"))
    if step <= 0 or high < low:
        raise BadInput("A range needs a STEP above 0, and a HIGH that is no less than its LOW.")
    _check_size(count := int((high - low) / step) + 1)
    return [f"{(low + number * step).normalize():f}" for number in range(count)]


def _check_size(count: int) -> None:
    if count > MAX_SETTINGS:
        raise BadInput(
            "That makes {count:,} settings, and the limit is {most}.",
            count=count,
            most=MAX_SETTINGS,
        )
