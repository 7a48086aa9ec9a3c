"""A bot's parameters as the coordinates that CMA-ES searches."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.protocol.parameters import Parameter, Value
from cardhall.engine.core.errors import explained, unknown
from cardhall.engine.core.messages import Message

_DIGITS = 4


@dataclass(frozen=True)
class Axis:
    """0 is the starting value, and 1 a change that should matter."""

    name: str
    parameter: Parameter
    start: float
    scale: float
    low: float
    high: float

    @classmethod
    def of(cls, name: str, parameter: Parameter, value: Value) -> "Axis":
        if parameter.choices:
            last = len(parameter.choices) - 1
            return cls(name, parameter, parameter.choices.index(value), max(1, last / 3), 0, last)
        low = -math.inf if parameter.low is None else parameter.low
        high = math.inf if parameter.high is None else parameter.high
        start, quarter = float(value), (high - low) / 4
        usual = quarter if math.isfinite(quarter) else abs(float(parameter.default)) / 2 or 1
        scale = max(parameter.step or usual, min(abs(start) / 2, quarter))
        return cls(name, parameter, start, max(scale, isinstance(value, int)), low, high)

    @property
    def bounds(self) -> tuple[float, float]:
        return (self.low - self.start) / self.scale, (self.high - self.start) / self.scale

    def value(self, coordinate: float) -> Value:
        number = float(f"{self.start + self.scale * coordinate:.{_DIGITS}g}")
        number = min(max(number, self.low), self.high)
        if self.parameter.choices:
            return self.parameter.choices[round(number)]
        return round(number) if isinstance(self.parameter.default, int) else number


def axes(bot: BotSpec, game: str, asked: Sequence[str] = ()) -> list[Axis]:
    """Those that are asked for, or else all that do not merely buy effort."""
    parameters, values = bot.parameters(game), bot.values(game)
    tunable = {name: each for name, each in parameters.items() if _can_vary(each)}
    spelling = {name.casefold(): name for name in tunable}
    for name in asked:
        if name.casefold() not in spelling:
            raise unknown(
                "Unknown parameter of {bot} to tune, {name!r}.", name, tunable, bot=bot.name
            )
    usual = [name for name, each in tunable.items() if not each.effort]
    names = dict.fromkeys(spelling[name.casefold()] for name in asked) or usual
    if not names:
        none = Message("{bot} has no parameter to tune in {game}.", bot=bot.name, game=game)
        efforts = Message("Only effort, if you ask for it: {names}.", names=", ".join(tunable))
        raise explained(none, efforts) if tunable else explained(none)
    return [Axis.of(name, parameters[name], values[name]) for name in names]


def _can_vary(parameter: Parameter) -> bool:
    if parameter.choices or isinstance(parameter.default, str):
        return len(parameter.choices) > 1
    return parameter.low is None or parameter.low != parameter.high
