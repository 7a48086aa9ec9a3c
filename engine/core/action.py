"""The base class of every game's actions. It has its own module so that it can be compiled."""

from typing import ClassVar

from cardhall.engine.binaries import mypyc_attr
from cardhall.engine.core.notation import refuse_mixed_comparison


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Action:
    """One thing that a player does, such as playing a card. `str(action)` gives its notation.

    Actions are immutable, and compare by the fields in `__match_args__`. A subclass may be a frozen
    dataclass, but compiled code creates a plain class much faster.
    """

    kind: ClassVar[str]
    """The first word of the action's notation, such as `play`."""
    __match_args__: ClassVar[tuple[str, ...]] = ()
    _hash = 0

    def __str__(self) -> str:
        return self.kind

    def __repr__(self) -> str:
        fields = [f"{name}={getattr(self, name)!r}" for name in self.__match_args__]
        return f"{type(self).__name__}({', '.join(fields)})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Action):
            refuse_mixed_comparison(self, other)
            return NotImplemented
        return type(self) is type(other) and self._values() == other._values()

    def __hash__(self) -> int:
        # The hash is cached. The shift makes it fit mypyc's fast, unboxed integers.
        self._hash = self._hash or hash(self._values()) >> 2
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._values()

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__match_args__])
