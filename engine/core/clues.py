"""What a watcher knows of hidden cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from cardhall.engine.core.dealer import Dealer

CardT = TypeVar("CardT")
PlaceT = TypeVar("PlaceT", int, tuple[int, int])


class Clues(Generic[CardT, PlaceT]):
    """Cards that were seen and then hidden, each with the places where it may now be.

    A clue may name too many places, but never too few, so the true deal always agrees.
    """

    def __init__(self) -> None:
        self._clues: list[tuple[CardT, frozenset[PlaceT]]] = []

    def enter(self, card: CardT, place: PlaceT) -> None:
        self._clues.append((card, frozenset([place])))

    def leave(self, card: CardT, place: PlaceT) -> None:
        """A copy of `card` was seen to leave `place`; it may be one that was being followed."""
        suspects = [clue for clue in self._clues if clue[0] == card and place in clue[1]]
        if not suspects:
            return
        suspects.sort(key=lambda clue: len(clue[1]))
        for clue in suspects:
            self._clues.remove(clue)
        # One clue is dropped, but the card that left may have been another clue's. The dropped
        # card would then still be hidden, so each remaining clue also gets its places.
        self._clues += [(card, places | suspects[0][1]) for _, places in suspects[1:]]

    def move(self, onward: Mapping[PlaceT, Sequence[PlaceT]]) -> None:
        """Cards moved unseen: `onward` gives where a card from each of some places may be now."""
        moved = frozenset(onward)
        for index, (card, places) in enumerate(self._clues):
            if not moved.isdisjoint(places):
                now = frozenset(new for place in places for new in onward.get(place, [place]))
                self._clues[index] = card, now

    def copy(self) -> "Clues[CardT, PlaceT]":
        copied: Clues[CardT, PlaceT] = Clues()
        copied._clues = self._clues.copy()
        return copied

    def relabelled(self, new: Callable[[PlaceT], PlaceT]) -> "Clues[CardT, PlaceT]":
        copied: Clues[CardT, PlaceT] = Clues()
        copied._clues = [(card, frozenset(map(new, places))) for card, places in self._clues]
        return copied

    def certain(self) -> dict[PlaceT, list[CardT]]:
        """The cards that can be in only one place."""
        found: dict[PlaceT, list[CardT]] = {}
        for card, places in self._clues:
            if len(places) == 1:
                found.setdefault(min(places), []).append(card)
        return found

    def dealer(self, unseen: Iterable[CardT], room: Mapping[PlaceT, int]) -> Dealer[CardT]:
        """One that fills each place's `room` from `unseen`, in the order of `room`."""
        numbers = {place: number for number, place in enumerate(room)}
        clues = [
            (card, [numbers[place] for place in sorted(places) if room.get(place)])
            for card, places in self._clues
        ]
        return Dealer(list(unseen), list(room.values()), clues)
