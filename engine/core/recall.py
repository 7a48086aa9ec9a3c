"""Keeps the latest memories of each viewer, so that a new view has to read only its new events."""

from abc import ABC, abstractmethod
from typing import Any, Final, Self, final

_KEPT: Final = 4
"""The memories that are kept for one viewer. A search returns again and again to the same one."""


class Reader(ABC):
    """What one viewer has worked out from a game's events, up to some point."""

    def __init__(self, sizes: list[int]) -> None:
        self.events: tuple[Any, ...] = ()
        """The events that have been read."""
        self.sizes = sizes
        """The number of cards in each hidden place after those events."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def follow(self, event: Any) -> None:
        """Updates what is known for one event. `sizes` are still those before it."""

    @abstractmethod
    def resize(self, sizes: list[int], event: Any, sign: int) -> None:
        """Applies an event's effect to `sizes`, or undoes it if `sign` is -1."""

    def sizes_before(self, events: tuple[Any, ...], sizes: list[int]) -> list[int]:
        """Returns the sizes before some events, from those after them."""
        before = sizes.copy()
        for event in events:
            self.resize(before, event, -1)
        return before

    def leads_to(self, events: tuple[Any, ...], sizes: list[int]) -> bool:
        """Tells whether these events and sizes continue the game that has been read so far."""
        read = len(self.events)
        if len(sizes) != len(self.sizes) or read > len(events):
            return False
        # The last event is compared by identity first, which rules most other games out at once.
        if read and (events[read - 1] is not self.events[-1] or events[:read] != self.events):
            return False
        return self.sizes_before(events[read:], sizes) == self.sizes

    def catch_up(self, events: tuple[Any, ...]) -> None:
        """Reads the events that have been added since the last call."""
        for event in events[len(self.events) :]:
            self.follow(event)
            self.resize(self.sizes, event, 1)
        self.events = events


@final
class Recent:
    """The most recently used readers of one card game, by viewer."""

    def __init__(self) -> None:
        self._readers: dict[int | None, list[Reader]] = {}

    def recall(self, watcher: int | None, events: tuple[Any, ...], blank: Reader) -> Any:
        """Returns a reader that has read these events. It is shared, so do not change it.

        `blank` is a new reader for this viewer, whose sizes are those after the last event.
        """
        kept = self._readers.get(watcher, [])
        for earlier in kept:
            if earlier.leads_to(events, blank.sizes):
                if len(earlier.events) == len(events):
                    return earlier
                reader = earlier.copy()
                kept = [earlier, *[other for other in kept if other is not earlier]]
                break
        else:
            reader = blank
            reader.sizes = reader.sizes_before(events, reader.sizes)
        reader.catch_up(events)
        self._readers[watcher] = [reader, *kept[: _KEPT - 1]]
        return reader
