"""Tracks where cards may be that a player once saw and that are now hidden."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from cardhall.engine.core.dealer import Dealer

CardT = TypeVar("CardT")
PlaceT = TypeVar("PlaceT", int, tuple[int, int])


class Clues(Generic[CardT, PlaceT]):
    """A list of clues: cards that were seen and then hidden, each with the places it may be in.

    A place is a hand, or a position in a pile. A clue may name too many places, but never too few,
    so the real position of the cards always agrees with it.
    """

    def __init__(self) -> None:
        self._clues: list[tuple[CardT, frozenset[PlaceT]]] = []

    def enter(self, card: CardT, place: PlaceT) -> None:
        """Records that a card was seen going into a hidden place."""
        self._clues.append((card, frozenset([place])))

    def leave(self, card: CardT, place: PlaceT) -> None:
        """Records that a copy of `card` was seen leaving `place`, and drops a clue that it fits."""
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
        """Records that cards moved unseen. `onward` maps old places to their possible new ones."""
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
        """Returns a copy in which each place is replaced by `new(place)`."""
        copied: Clues[CardT, PlaceT] = Clues()
        copied._clues = [(card, frozenset(map(new, places))) for card, places in self._clues]
        return copied

    def certain(self) -> dict[PlaceT, list[CardT]]:
        """Returns the cards whose place is known for certain, grouped by that place."""
        found: dict[PlaceT, list[CardT]] = {}
        for card, places in self._clues:
            if len(places) == 1:
                found.setdefault(min(places), []).append(card)
        return found

    def dealer(self, unseen: Iterable[CardT], room: Mapping[PlaceT, int]) -> Dealer[CardT]:
        """Makes a dealer that deals the `unseen` cards at random, in agreement with the clues.

        `room` gives the number of cards in each place. Places are filled in its order.
        """
        numbers = {place: number for number, place in enumerate(room)}
        clues = [
            (card, [numbers[place] for place in sorted(places) if room.get(place)])
            for card, places in self._clues
        ]
        return Dealer(list(unseen), list(room.values()), clues)
