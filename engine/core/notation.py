"""Writes cards, views and events in the notation that people and other programs read."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

FORMAT = 1
"""The version of the JSON format of views and events."""
_NUMBER_FORMATS = tuple("bcdeEfFgGnoxX%")


def format_card(card: int, spec: str) -> str:
    """Formats a card as its notation, or as its integer if `spec` is a format for numbers."""
    return format(int(card) if spec.endswith(_NUMBER_FORMATS) else str(card), spec)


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
