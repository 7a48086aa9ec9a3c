"""Declares a game's rule options, and reads them alike from configs, flags and records."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Self

from cardhall.engine.core.errors import BadInput, unknown
from cardhall.engine.core.values import ValueType, one_of, spell

Value = str | int | bool
PRESETS = ("standard", "full")


@dataclass(frozen=True)
class Option:
    """The declaration of one rule option: its value in each preset, its choices and its texts."""

    standard: Value
    full: Value
    choices: tuple[Value, ...]
    help: str
    label: str

    @cached_property
    def _value_type(self) -> ValueType[Value]:
        return one_of(self.choices)

    def read(self, name: str, value: object) -> Value:
        return self._value_type.read(name, value)


def option(
    standard: Value,
    full: Value,
    choices: Iterable[Value] = (False, True),
    *,
    label: str,
    help: str,
) -> Any:
    """Declares a field of a game's rules, with its value under each preset."""
    return field(
        default=standard, metadata={"option": Option(standard, full, tuple(choices), help, label)}
    )


@dataclass(frozen=True, eq=False)
class Rules(Mapping[str, Value]):
    """The values of a game's rule options, which can be read as attributes or as a mapping."""

    @classmethod
    def options(cls) -> dict[str, Option]:
        """Returns the declaration of each option, by name."""
        return {declared.name: declared.metadata["option"] for declared in fields(cls)}

    @classmethod
    def read(cls, given: object) -> Self:
        """Reads rules from a table, whose key `preset` sets each option that it does not name."""
        if given is None:
            return cls()
        if isinstance(given, cls):
            return given
        if not isinstance(given, Mapping):
            raise BadInput("The rules must be a table of options, not {given!r}.", given=given)
        preset = spell(given.get("preset", "standard"))
        if preset not in PRESETS:
            raise unknown("Unknown preset {name!r}.", given["preset"], PRESETS)
        options = cls.options()
        values = {name: getattr(declared, preset) for name, declared in options.items()}
        for name, value in given.items():
            if name in options:
                values[name] = options[name].read(name, value)
            elif name != "preset":
                raise unknown("Unknown rule {name!r}.", name, ["preset", *options])
        return cls(**values)

    def __getitem__(self, name: str) -> Value:
        value: Value = vars(self)[name]
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __hash__(self) -> int:
        return hash(tuple(self.values()))
