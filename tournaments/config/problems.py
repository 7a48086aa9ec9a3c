"""Collects the errors in a config, so that each stops only what uses the table that has it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from cardhall.engine import BadInput
from cardhall.engine.core.errors import explained
from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.config.layers import Layer, fold
from cardhall.tournaments.storage.values import Keys

_MOST_LISTED = 100


@dataclass(frozen=True)
class Problem:
    """One error in the config, and where it is."""

    keys: Keys
    """The keys that lead to the faulty value, in lower case."""
    file: Path
    line: Message
    """The full message, which begins with the file and the line that set the value."""


class Problems:
    """All the errors in a config, grouped by the table that has them."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = layers
        self._by_table: defaultdict[Keys, dict[str, Problem]] = defaultdict(dict)
        for layer in layers:
            for keys, error in layer.problems:
                self._add(layer, keys, error.message)

    def note(self, error: BadInput, table: Keys, key: Keys) -> None:
        """Records an error for a key of a table, against the last file that set it."""
        wrote = [layer for layer in self._layers if layer.has(table + key)]
        layer = (wrote or [layer for layer in self._layers if layer.has(table)] or self._layers)[-1]
        self._add(layer, table + key, f"[{'.'.join(table)}]", error.message)

    @contextmanager
    def collecting(self, *table: str, key: str | None = None) -> Iterator[None]:
        """Catches a BadInput in the block, and records it for a table or for one of its keys."""
        try:
            yield
        except BadInput as error:
            self.note(error, table, () if key is None else (key,))

    def of(self, section: str, name: str) -> list[Problem]:
        """Returns the problems of one bot, one tournament, one game's rules or one setting."""
        return list(self._by_table.get((section, fold(name)), {}).values())

    def __iter__(self) -> Iterator[Problem]:
        return chain.from_iterable(problems.values() for problems in self._by_table.values())

    def _add(self, layer: Layer, keys: Keys, *parts: object) -> None:
        line, folded = Message.joined([layer.place(keys), *parts], ": "), tuple(map(fold, keys))
        self._by_table[folded[:2]][str(line)] = Problem(folded, layer.path, line)


def raise_any(problems: Iterable[Problem]) -> None:
    """Raises one BadInput that lists these problems, if there are any."""
    if lines := [problem.line for problem in problems]:
        raise all_in_one(lines)


def all_in_one(lines: Sequence[Message]) -> BadInput:
    """Makes one error that lists the messages of a config's problems."""
    count, listed = len(lines), list(lines[:_MOST_LISTED])
    if count > _MOST_LISTED:
        first = N_("The config has {count:,} problems. The first {listed} are:")
        listed.insert(0, Message(first, count=count, listed=_MOST_LISTED))
    elif count > 1:
        listed.insert(0, Message("The config has {count} problems:", count=count))
    return explained(Message.joined(listed, "\n"))
