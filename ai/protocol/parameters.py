"""Declares a bot's parameters in one place, for the config, the listings and the manual."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cardhall.engine.core import values
from cardhall.engine.core.messages import Message

Value = bool | int | float | str


@dataclass(frozen=True)
class Parameter:
    """The declaration of one of a bot's settings. Its type is the type of its default."""

    default: Value
    low: float | None = None
    high: float | None = None
    choices: tuple[Value, ...] = ()
    help: str = ""
    effort: bool = False
    """Whether a higher value makes the bot stronger but slower. By default the tuner leaves such a
    parameter alone, since it would only raise it."""
    step: float | None = None
    """A change large enough to matter, which the tuner tries first. None means a quarter of the
    range."""
    label: str = ""
    """A title of two or three words for the app's lab. If it is empty, the name is shown."""

    def __get__(self, bot: object, owner: type) -> object:
        """Gives the default on a bot that has no value of its own, and itself on the class."""
        return self if bot is None else self.default

    @property
    def allowed(self) -> Message:
        return self._value_type().allowed

    def read(self, name: str, given: object) -> Value:
        value: Value = self._value_type().read(name, given)
        return value

    def _value_type(self) -> values.ValueType[Any]:
        if self.choices:
            return values.one_of(self.choices)
        if isinstance(self.default, str):
            return values.TEXT
        if isinstance(self.default, int):
            return values.whole(self.low, self.high)
        return values.number(self.low, self.high)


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
