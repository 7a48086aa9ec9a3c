"""The base of the config's tables, and validation errors in plain words."""

import re
import reprlib
from difflib import get_close_matches
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from cardhall.ai.protocol.parameters import comma_tip
from cardhall.engine.core.errors import BadInput, unknown


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


def _in_lower_case(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


ANY_CASE = BeforeValidator(_in_lower_case)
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
            raise cls.problems(table)[0][1] from error

    @classmethod
    def problems(cls, table: Any) -> list[tuple[tuple[str, ...], BadInput]]:
        """Each with its keys. Unknown keys first: they are often misspellings of missing ones."""
        try:
            cls.model_validate(table)
        except ValidationError as error:
            found = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
            return [(tuple(map(str, each["loc"][:2])), cls._explain(each)) for each in found]
        return []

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
        given = problem["input"]
        tip = comma_tip(given)
        if problem["type"] == "literal_error":
            nearest = get_close_matches(str(given), re.findall("'(.*?)'", reason), n=1)
            tip = f" Did you mean {nearest[0]!r}?" if nearest else ""
        return BadInput(f"{key or 'It'} {reason}, not {reprlib.repr(given)}.{tip}")
