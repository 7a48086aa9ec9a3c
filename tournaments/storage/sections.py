"""The base of the config's tables, and validation errors in plain words."""

import re
import reprlib
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from cardhall.ai.protocol.parameters import comma_tip
from cardhall.engine.core.errors import BadInput, explained, suggestion, unknown
from cardhall.engine.core.messages import N_, Message

_NUMBER = N_("{key} should be a number, not {given}.")
_OTHER = N_("{key} cannot be {given}: {why}.")
_TEMPLATES = {
    **dict.fromkeys(["float_type", "float_parsing"], _NUMBER),
    **dict.fromkeys(
        ["int_type", "int_parsing", "int_from_float"],
        N_("{key} should be a whole number, not {given}."),
    ),
    **dict.fromkeys(
        ["bool_type", "bool_parsing"], N_("{key} should be true or false, not {given}.")
    ),
    **dict.fromkeys(["dict_type", "model_type"], N_("{key} should be a table, not {given}.")),
    "list_type": N_("{key} should be a list, not {given}."),
    "string_type": N_("{key} should be text, not {given}."),
    "string_too_short": N_("{key} should not be empty."),
    "string_too_long": N_("{key} should have at most {max_length} characters, not {given}."),
    "literal_error": N_("{key} should be {expected}, not {given}."),
    "finite_number": N_("{key} should be a finite number, not {given}."),
    "greater_than": N_("{key} should be greater than {gt:g}, not {given}."),
    "greater_than_equal": N_("{key} should be greater than or equal to {ge:.10g}, not {given}."),
    "less_than": N_("{key} should be less than {lt:g}, not {given}."),
    "less_than_equal": N_("{key} should be less than or equal to {le:.10g}, not {given}."),
}
"""By the type of pydantic's error, whose own messages cannot be translated."""


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(_NUMBER)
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
        key, kind = ".".join(map(str, problem["loc"][:2])), problem["type"]
        if kind == "extra_forbidden":
            return unknown("Unknown key {name!r}.", key, cls.model_fields)
        if kind == "missing":
            return BadInput("The key {key!r} is missing.", key=key)
        given, limits = problem["input"], problem.get("ctx", {})
        tips = comma_tip(given)
        if kind == "literal_error":
            tips = suggestion(given, re.findall("'(.*?)'", limits["expected"]))
        # Our own validators raise a ValueError with their template.
        template = str(limits["error"]) if kind == "value_error" else _TEMPLATES.get(kind, _OTHER)
        values = {"key": key or Message("It"), "given": reprlib.repr(given), "why": problem["msg"]}
        limits = {name: limit for name, limit in limits.items() if name != "error"}
        return explained(Message(template, **limits, **values), *tips)
