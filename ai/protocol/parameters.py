"""A bot's parameters: declared once, for the config, the listings and the manual."""

import math
import re
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cardhall.engine.core.errors import explained, suggestion
from cardhall.engine.core.messages import N_, Message
from cardhall.engine.core.options import spell

Value = bool | int | float | str
# By whether there is a lower bound, and an upper one.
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
    label: str = ""
    """Two or three words for the lab. If empty, its name serves."""

    def __get__(self, bot: object, owner: type) -> object:
        return self if bot is None else self.default

    @property
    def allowed(self) -> Message:
        if self.choices:
            return Message("one of {choices}", choices=", ".join(map(spell, self.choices)))
        if isinstance(self.default, str):
            return Message("text")
        templates = _WHOLE_NUMBERS if isinstance(self.default, int) else _NUMBERS
        bounded = self.low is not None, self.high is not None
        return Message(templates[bounded], low=self.low, high=self.high)

    def read(self, name: str, given: object) -> Value:
        value = self._convert(given)
        if value is None:
            wrong = Message(
                "{name} must be {allowed}, not {given}.",
                name=name,
                allowed=self.allowed,
                given=reprlib.repr(given),
            )
            raise explained(wrong, *suggestion(given, map(spell, self.choices)) or comma_tip(given))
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


def comma_tip(given: object) -> list[Message]:
    has_comma = isinstance(given, str) and re.fullmatch(r"[-+]?[\d.]*,[\d.,]+", given.strip())
    return [Message("Write a number with a point, and no comma.")] if has_comma else []


def param(
    default: Value,
    *,
    low: float | None = None,
    high: float | None = None,
    choices: Iterable[Value] = (),
    help: str = "",
    effort: bool = False,
    label: str = "",
) -> Any:
    """Declares a parameter of a Bot, as a class attribute."""
    if not isinstance(default, Value):
        raise TypeError(f"A parameter is a bool, int, float or str, not {default!r}.")
    choices = (False, True) if isinstance(default, bool) else tuple(choices)
    parameter = Parameter(default, low, high, choices, help, effort, label=label)
    parameter.read("A parameter's default", default)
    return parameter
