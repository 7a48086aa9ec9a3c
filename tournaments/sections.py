"""The base of the config's tables, and validation errors in plain words."""

import reprlib
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from cardhall.engine.errors import BadInput, unknown


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


Whole = Annotated[int, BeforeValidator(_not_a_switch)]
Number = Annotated[float, BeforeValidator(_not_a_switch)]


class Section(BaseModel):
    """A table whose keys are all known."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @classmethod
    def read(cls, table: Any) -> Self:
        try:
            return cls.model_validate(table)
        except ValidationError as error:
            # An unknown key first: it is often the misspelling of a missing one.
            first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
            raise cls._explain(first) from error

    @classmethod
    def _explain(cls, problem: ErrorDetails) -> BadInput:
        key = ".".join(map(str, problem["loc"][:2]))
        if problem["type"] == "extra_forbidden":
            return unknown("key", key, cls.model_fields)
        if problem["type"] == "missing":
            return BadInput(f"The key {key!r} is missing.")
        reason = problem["msg"].removeprefix("Input ").removeprefix("Value error, ")
        if problem["type"] in ("dict_type", "model_type"):
            reason = "should be a table"
        return BadInput(f"{key or 'It'} {reason}, not {reprlib.repr(problem['input'])}.")
