"""The types of flags and arguments. A number is read as it would be in a config."""

import os
from pathlib import Path
from typing import Any

import click

from cardhall.engine import BadInput
from cardhall.engine.core import values
from cardhall.engine.core.messages import Message
from cardhall.engine.core.values import ValueType


class FlagType(click.ParamType):  # type: ignore[type-arg]  # click 8.2's is not generic
    """A click parameter type that reads its value with one of Cardhall's value types."""

    def __init__(self, name: str, value_type: ValueType[Any]) -> None:
        self.name, self._value_type = name, value_type

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._value_type.read("It", value)
        except BadInput as error:
            self.fail(str(error), param, ctx)


def whole(low: int | None = None, high: int | None = None) -> FlagType:
    """Makes the type of a flag that takes a whole number within these bounds."""
    return FlagType("n", values.whole(low, high))


def _as_text(given: object) -> str | None:
    return str(given) if str(given).strip() else None


def _as_path(given: object) -> Path | None:
    return Path(os.path.expanduser(str(given))) if given else None  # noqa: PTH111 (the Path method can raise)


WHOLE = whole()
# An empty value most often comes from a shell variable that was never set.
TEXT = FlagType("text", ValueType(_as_text, Message("some text")))
PATH = FlagType("path", ValueType(_as_path, Message("a path")))
