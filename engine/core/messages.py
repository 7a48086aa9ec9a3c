"""Sentences as a template and its values, so that an app can translate them.

Here they are only ever English. A template is a literal, which lets Babel extract it.
"""

from collections.abc import Callable, Iterable, Mapping
from string import Formatter
from typing import Any, Self


def N_(template: str) -> str:
    """Marks a message for extraction. It is translated later, where it is shown."""
    return template


class Message:
    """Its values may be messages themselves."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template, self.values = template, values

    @classmethod
    def joined(cls, parts: Iterable[object], separator: str = " ") -> Self:
        values = {f"part{number}": part for number, part in enumerate(parts)}
        return cls(separator.join(f"{{{name}}}" for name in values), **values)

    def render(self, write: Callable[[str, Mapping[str, object]], str]) -> str:
        """`write` makes text of a template and its values."""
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
    """`{number:a}` gives `a 7` or `an 8`, and `{number:A}` the same with a capital.

    The article thus belongs to the English template, and a translation writes its own.
    """

    def fill(self, template: str, values: Mapping[str, object]) -> str:
        """Like `str.format`. A text with no values is no template, and stays as it is."""
        return self.vformat(template, (), values) if values else template

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("a", "A"):
            return f"{format_spec}n {value}" if value in (8, 11) else f"{format_spec} {value}"
        return format(value, format_spec)
