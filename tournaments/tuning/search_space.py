"""Maps a bot's parameters to the coordinates that CMA-ES searches."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cardhall.ai.protocol.parameters import Parameter, Value
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.core.errors import explained, unknown
from cardhall.engine.core.messages import Message

_DIGITS = 4
_STOPS = 20


@dataclass(frozen=True)
class Axis:
    """One parameter as a coordinate, where 0 is the starting value and 1 a change that matters."""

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
        usual = quarter if math.isfinite(quarter) else (abs(float(parameter.default)) / 2 or 1)
        scale = max(parameter.step or usual, min(abs(start) / 2, quarter))
        if isinstance(value, int):
            scale = max(scale, 1)
        return cls(name, parameter, start, scale, low, high)

    @property
    def bounds(self) -> tuple[float, float]:
        return (self.low - self.start) / self.scale, (self.high - self.start) / self.scale

    def value(self, coordinate: float) -> Value:
        """Converts a coordinate to a rounded value that the parameter allows."""
        number = float(f"{self.start + self.scale * coordinate:.{_DIGITS}g}")
        number = min(max(number, self.low), self.high)
        if self.parameter.choices:
            return self.parameter.choices[round(number)]
        return round(number) if isinstance(self.parameter.default, int) else number


def axes(bot: BotSpec, game: str, asked: Sequence[str] = ()) -> list[Axis]:
    """Returns an axis for each parameter in `asked`, or else for all but those of effort."""
    parameters, values = bot.parameters(game), bot.values(game)
    tunable = {name: parameter for name, parameter in parameters.items() if _can_vary(parameter)}
    spelling = {name.casefold(): name for name in tunable}
    for name in asked:
        if name.casefold() not in spelling:
            raise unknown(
                "Unknown parameter of {bot} to tune, {name!r}.", name, tunable, bot=bot.name
            )
    usual = [name for name, parameter in tunable.items() if not parameter.effort]
    names = dict.fromkeys(spelling[name.casefold()] for name in asked) or usual
    if not names:
        none = Message("{bot} has no parameter to tune in {game}.", bot=bot.name, game=game)
        efforts = Message("Only effort, if you ask for it: {names}.", names=", ".join(tunable))
        raise explained(none, efforts) if tunable else explained(none)
    return [Axis.of(name, parameters[name], values[name]) for name in names]


def stops(parameter: Parameter, value: Value) -> list[Value]:
    """Lists round values of a parameter that are worth trying, in order and including `value`."""
    if parameter.choices or isinstance(value, str):
        return list(parameter.choices)
    axis = Axis.of("", parameter, parameter.default)
    low, high = axis.low, axis.high
    if parameter.effort and isinstance(value, int) and low > 0:
        # Effort matters by its factor and not by its amount, so these values grow geometrically.
        numbers = [float(factor * 2**power) for power in range(30) for factor in (1, 3)]
        low, high = max(low, axis.start / 16), min(high, axis.start * 16)
    else:
        if parameter.step or math.isinf(high - low):
            low, high = (
                max(low, axis.start - 4 * axis.scale),
                min(high, axis.start + 4 * axis.scale),
            )
        step = _round_step((high - low) / _STOPS)
        if isinstance(value, int):
            step = max(step, 1)
        steps = range(math.floor(low / step), math.ceil(high / step) + 1)
        numbers = [float(f"{multiple * step:.12g}") for multiple in steps]
    return sorted({value, *(type(value)(number) for number in numbers if low <= number <= high)})


def _round_step(least: float) -> float:
    """Returns the smallest of 1, 2 or 5 times a power of ten that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least or 1))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


def _can_vary(parameter: Parameter) -> bool:
    if parameter.choices or isinstance(parameter.default, str):
        return len(parameter.choices) > 1
    return parameter.low is None or parameter.low != parameter.high
