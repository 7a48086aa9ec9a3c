"""Keeps a sentence as a template and its values, so that the app can translate it later.

This module writes only English. A template must be a string literal, so that Babel can extract it.
"""

from collections.abc import Callable, Iterable, Mapping
from string import Formatter
from typing import Any, Self


def N_(template: str) -> str:
    """Marks a text for extraction into the .po files. It is translated later, where it is shown."""
    return template


class Message:
    """A sentence that is not yet formatted: a template, and values that may be messages too."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template, self.values = template, values

    @classmethod
    def joined(cls, parts: Iterable[object], separator: str = " ") -> Self:
        """Makes one message out of several parts, with `separator` between them."""
        values = {f"part{number}": part for number, part in enumerate(parts)}
        return cls(separator.join(f"{{{name}}}" for name in values), **values)

    def render(self, write: Callable[[str, Mapping[str, object]], str]) -> str:
        """Turns this message and those in it into text, by calling `write(template, values)`."""
        values = {
            name: value.render(write) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return write(self.template, values)

    def __str__(self) -> str:
        return self.render(Filler().fill)

    def __repr__(self) -> str:
        return f"<Message {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


class Filler(Formatter):
    """A formatter in which `{number:a}` gives "a 7" or "an 8", and `{number:A}` capitalises that.

    The article thus belongs to the English template, and a translation writes its own.
    """

    def fill(self, template: str, values: Mapping[str, object]) -> str:
        """Fills a template like `str.format`. Without values the text is returned unchanged."""
        return self.vformat(template, (), values) if values else template

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("a", "A"):
            return f"{format_spec}n {value}" if value in (8, 11) else f"{format_spec} {value}"
        return format(value, format_spec)
