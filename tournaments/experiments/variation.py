"""From `KEY=A,B,C` and `KEY=LOW:HIGH:STEP` to the settings that are to be compared."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from itertools import product

from cardhall.ai.protocol.parameters import Value
from cardhall.engine import BadInput
from cardhall.engine.core.errors import located
from cardhall.engine.core.options import spell

Setting = dict[str, Value]
"""A value for each key that varies."""
Axes = dict[str, list[Value]]
"""The values of each key that varies."""
MAX_SETTINGS = 400
_NUMBER = r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?\s*"


def read_axes(given: Sequence[str], read: Callable[[str, str], tuple[str, Value]]) -> Axes:
    """`read` gives a key and a value in their proper spelling and type, or raises BadInput."""
    if not 1 <= len(given) <= 2:
        raise BadInput("One or two keys can vary, not {count}.", count=len(given))
    axes: Axes = {}
    for text in given:
        key, equals, values = text.partition("=")
        if not (key.strip() and equals and values.strip(", ")):
            raise BadInput("Write KEY=A,B,C or KEY=LOW:HIGH:STEP, not {given!r}.", given=text)
        with located(key.strip()):
            words = _range(values) if re.match(f"{_NUMBER}:", values) else values.split(",")
        pairs = [read(key.strip(), word.strip()) for word in words if word.strip()]
        if (name := pairs[0][0]) in axes:
            raise BadInput("{key} varies twice.", key=name)
        axes[name] = list(dict.fromkeys(value for _, value in pairs))
    _check_size(math.prod(map(len, axes.values())))
    return axes


def settings_of(axes: Axes) -> list[Setting]:
    """Every combination. The last key changes fastest."""
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


def name_of(setting: Mapping[str, Value]) -> str:
    return ", ".join(f"{key}={written(value)}" for key, value in setting.items())


def written(value: Value) -> str:
    """As it would be typed."""
    return value if isinstance(value, str) else spell(value).removesuffix(".0")


def _range(text: str) -> list[str]:
    """In decimals, so that steps of 0.1 end on 0.3 and not just beside it."""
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
