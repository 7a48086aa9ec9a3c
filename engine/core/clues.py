"""What a watcher knows of hidden cards, and deals that agree with it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Generic, TypeVar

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

    def certain(self, place: PlaceT) -> list[CardT]:
        return [card for card, places in self._clues if places == {place}]

    def deal(
        self, unseen: Iterable[CardT], room: Mapping[PlaceT, int], rng: Random
    ) -> tuple[dict[PlaceT, list[CardT]], list[CardT]]:
        """Fills each place's `room` from `unseen`. Also returns the cards left over, shuffled."""
        seated: dict[PlaceT, list[int]] = defaultdict(list)

        def seat(clue: int, tried: set[PlaceT]) -> bool:
            """One step of bipartite matching: a full place may pass a card on to make room."""
            places = sorted(place for place in self._clues[clue][1] - tried if room.get(place))
            free = [room[place] - len(seated[place]) for place in places]
            if any(free):
                seated[rng.choices(places, free)[0]].append(clue)
                return True
            tried.update(places)
            for place in places:
                for index, other in enumerate(seated[place]):
                    if seat(other, tried):
                        seated[place][index] = clue
                        return True
            return False

        rest = list(unseen)
        for clue, (card, _) in enumerate(self._clues):
            if seat(clue, set()):
                rest.remove(card)
        rng.shuffle(rest)
        dealt = {place: [self._clues[clue][0] for clue in seated[place]] for place in seated}
        for place, size in room.items():
            cards = dealt.setdefault(place, [])
            while len(cards) < size:
                cards.append(rest.pop())
        return dealt, rest
