"""Collects what is wrong with a config, so that all of it is reported at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardhall.engine import BadInput
from cardhall.engine.core.errors import explained
from cardhall.engine.core.messages import Message
from cardhall.tournaments.config.layers import Layer
from cardhall.tournaments.storage.values import Keys

_MOST_PROBLEMS = 100


class Problems:
    """Each problem is named with the file and line that wrote the value."""

    def __init__(self, layers: Sequence[Layer], unreadable: Sequence[BadInput]) -> None:
        self._layers = layers
        self._found = {str(error): error.message for error in unreadable}
        for layer in layers:
            for keys, error in layer.problems:
                self._add(layer.place(keys), error.message)

    def __len__(self) -> int:
        return len(self._found)

    def note(self, error: BadInput, table: Keys, key: Keys) -> None:
        wrote = [layer for layer in self._layers if layer.has(table + key)]
        layer = (wrote or [each for each in self._layers if each.has(table)] or self._layers)[-1]
        self._add(layer.place(table + key), f"[{'.'.join(table)}]", error.message)
        if len(self) >= _MOST_PROBLEMS:
            self.raise_any()

    @contextmanager
    def noting(self, *table: str, key: str | None = None) -> Iterator[None]:
        """Notes a BadInput against a table or one of its keys, and goes on."""
        try:
            yield
        except BadInput as error:
            self.note(error, table, () if key is None else (key,))

    def raise_any(self) -> None:
        lines = list(self._found.values())[:_MOST_PROBLEMS]
        if len(lines) == _MOST_PROBLEMS:
            lines.insert(0, Message("The config has at least {count} problems:", count=len(lines)))
        elif len(lines) > 1:
            lines.insert(0, Message("The config has {count} problems:", count=len(lines)))
        if lines:
            raise explained(Message.joined(lines, "\n"))

    def _add(self, *parts: object) -> None:
        line = Message.joined(parts, ": ")
        self._found[str(line)] = line
