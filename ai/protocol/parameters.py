"""A bot's parameters: declared once, for the config, the listings and the manual."""

import math
import re
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from cardhall.engine.core.errors import BadInput
from cardhall.engine.core.options import spell

Value = bool | int | float | str


@dataclass(frozen=True)
class Parameter:
    """Its type is that of its default."""

    default: Value
    low: float | None = None
    high: float | None = None
    choices: tuple[Value, ...] = ()
    help: str = ""
    effort: bool = False
    """Whether it buys strength with time. The tuner would only raise it, so leaves it alone."""
    step: float | None = None
    """A change that matters, for the tuner's first tries. None is a quarter of the range."""

    def __get__(self, bot: object, owner: type) -> object:
        return self if bot is None else self.default

    @property
    def allowed(self) -> str:
        if self.choices:
            return "one of " + ", ".join(map(spell, self.choices))
        kind = {int: "a whole number", float: "a number", str: "text"}[type(self.default)]
        if self.low is not None and self.high is not None:
            return f"{kind} from {self.low:g} to {self.high:g}"
        if self.low is not None:
            return f"{kind}, {self.low:g} or more"
        return kind if self.high is None else f"{kind}, {self.high:g} or less"

    def read(self, name: str, given: object) -> Value:
        value = self._convert(given)
        if value is None:
            nearest = get_close_matches(spell(given), map(spell, self.choices), n=1)
            tip = f" Did you mean {nearest[0]!r}?" if nearest else comma_tip(given)
            raise BadInput(f"{name} must be {self.allowed}, not {reprlib.repr(given)}.{tip}")
        return value

    def _convert(self, given: object) -> Value | None:
        if self.choices:
            return next((each for each in self.choices if spell(each) == spell(given)), None)
        if isinstance(self.default, str):
            return given if isinstance(given, str) else None
        try:
            number = float(str(given))
        except ValueError:
            return None
        low = -math.inf if self.low is None else self.low
        high = math.inf if self.high is None else self.high
        if not (math.isfinite(number) and low <= number <= high):
            return None
        if isinstance(self.default, int):
            return int(number) if number.is_integer() else None
        return number


def comma_tip(given: object) -> str:
    has_comma = isinstance(given, str) and re.fullmatch(r"[-+]?[\d.]*,[\d.,]+", given.strip())
    return " Write a number with a point, and no comma." if has_comma else ""


def param(
    default: Value,
    *,
    low: float | None = None,
    high: float | None = None,
    choices: Iterable[Value] = (),
    help: str = "",
    effort: bool = False,
) -> Any:
    """Declares a parameter of a Bot, as a class attribute."""
    if not isinstance(default, Value):
        raise TypeError(f"A parameter is a bool, int, float or str, not {default!r}.")
    choices = (False, True) if isinstance(default, bool) else tuple(choices)
    parameter = Parameter(default, low, high, choices, help, effort)
    parameter.read("A parameter's default", default)
    return parameter
