"""Reads tables with a fixed set of keys into dataclasses, and explains any error plainly."""

import json
from dataclasses import MISSING, asdict, dataclass, field, fields
from typing import Any, Self

from cardhall.engine import BadInput
from cardhall.engine.core.errors import unknown
from cardhall.tournaments.storage.values import Keys, Problem, Reader, table


def key(reader: Reader, default: object = MISSING, *, factory: Any = MISSING) -> Any:
    """Declares a field of a `Section` with its reader. Without a default, the key is required."""
    return field(default=default, default_factory=factory, metadata={"reader": reader})


@dataclass(frozen=True)
class Section:
    """The base of dataclasses that are read from a TOML or JSON table, with a `key` per field."""

    @classmethod
    def read(cls, given: object) -> Self:
        """Reads a table into this class, or raises a BadInput for its first problem."""
        problems: list[Problem] = []
        section = cls.reader(given, (), problems)
        if section is None:
            raise problems[0][1]
        return section

    @classmethod
    def problems(cls, given: object) -> list[Problem]:
        """Lists all the problems that a table has, without raising any."""
        problems: list[Problem] = []
        cls.reader(given, (), problems)
        return problems

    @classmethod
    def reader(cls, given: object, keys: Keys, problems: list[Problem]) -> Self | None:
        """Reads a table into this class, or adds to `problems` and returns None.

        Unknown keys are reported first, since they are often misspellings of missing ones.
        """
        before, declared = (
            len(problems),
            {declaration.name: declaration for declaration in fields(cls)},
        )
        if (values := table(given, keys, problems)) is None:
            return None
        for name in (name for name in values if name not in declared):
            problems.append(((*keys, name), unknown("Unknown key {name!r}.", name, declared)))
        read = {}
        for name, declaration in declared.items():
            if name in values and not (values[name] is None and declaration.default is None):
                read[name] = declaration.metadata["reader"](values[name], (*keys, name), problems)
            elif declaration.default is MISSING and declaration.default_factory is MISSING:
                problems.append(((*keys, name), BadInput("The key {key!r} is missing.", key=name)))
        return cls(**read) if len(problems) == before else None

    def to_text(self) -> str:
        """Returns the fields as the content of a JSON file."""
        return json.dumps(asdict(self), indent=2) + "\n"
