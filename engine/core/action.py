"""The base of every game's actions. It is apart from the protocol so that it can be compiled."""

from typing import ClassVar

from cardhall.engine.binaries import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Action:
    """One decision of one seat. `str(action)` is its notation.

    It is a value, made of the fields in `__match_args__`. A subclass may be a frozen dataclass,
    but compiled code makes a plain class much faster.
    """

    kind: ClassVar[str]
    __match_args__: ClassVar[tuple[str, ...]] = ()
    _hash = 0

    def __str__(self) -> str:
        return self.kind

    def __repr__(self) -> str:
        fields = [f"{name}={getattr(self, name)!r}" for name in self.__match_args__]
        return f"{type(self).__name__}({', '.join(fields)})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Action):
            return NotImplemented
        return type(self) is type(other) and self._values() == other._values()

    def __hash__(self) -> int:
        # The shift keeps it a small integer, which compiled code likes.
        self._hash = self._hash or hash(self._values()) >> 2
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._values()

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__match_args__])
