"""Writes cards, views and events in the notation that people and other programs read."""

from collections.abc import Mapping
from dataclasses import fields
from numbers import Number
from typing import Any

FORMAT = 1
"""The version of the JSON format of views and events."""


def refuse_mixed_comparison(thing: object, other: object) -> None:
    """Raises ValueError if a card, a pyramid or an action is compared with a number or a text.

    The usual answer, that they differ, would make `"pharaoh" in hand` false although it is held.
    A TypeError would not do, since pandas catches that and gives the usual answer.
    """
    if isinstance(other, str | Number):
        raise ValueError(why_not_comparable(thing, other))


def why_not_comparable(thing: object, other: object) -> str:
    return (
        f"The {type(thing).__name__} {thing} cannot be compared with {other!r}. Compare its "
        "notation, which str() gives, or a field such as card.number or action.kind."
    )


def to_json(value: Any) -> Any:
    """Converts a value to JSON-ready data. Cards, pyramids and actions become their notation."""
    if value is None or type(value) in (bool, int, str):
        return value
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    if isinstance(value, Mapping):
        return dict(value)
    return value.to_json() if hasattr(value, "to_json") else str(value)


def fields_to_json(instance: Any) -> dict[str, Any]:
    """Converts each field of a dataclass to JSON-ready data."""
    return {field.name: to_json(getattr(instance, field.name)) for field in fields(instance)}
