"""Deals hidden cards at random, in agreement with what is known about them.

`master` must always make the same choices, and those depend on the deals that it samples. So the
deal for a given `rng` must never change.
"""

from random import Random
from typing import Any, Generic, TypeVar, final

CardT = TypeVar("CardT")


@final
class Dealer(Generic[CardT]):
    """A source of many random deals of the same hidden cards into places numbered from 0.

    The work that all deals share is done once, when the dealer is made.
    """

    def __init__(
        self, unseen: list[CardT], room: list[int], clues: list[tuple[CardT, list[int]]]
    ) -> None:
        """Prepares to deal the `unseen` cards into places of the sizes in `room`.

        Each clue is a card with the numbers of the places where it may be.
        """
        self._room = room
        self._starts = [0]
        for size in room:
            self._starts.append(self._starts[-1] + size)
        self._cards = [card for card, _ in clues]
        self._places = [places for _, places in clues]
        self._free_cards = unseen
        # Which clues find room does not depend on chance, so any generator serves here.
        for clue in self._assign_clues(Random(0)):
            if clue >= 0:
                self._free_cards.remove(self._cards[clue])

    def deal(self, rng: Random) -> tuple[list[CardT], list[CardT]]:
        """Returns the dealt cards as one flat list, place by place, and the cards left over."""
        assigned = self._assign_clues(rng)
        rest = self._free_cards.copy()
        _shuffle(rest, rng)
        left = len(rest)
        dealt = []
        for clue in assigned:
            if clue < 0:
                left -= 1
            dealt.append(rest[left] if clue < 0 else self._cards[clue])
        return dealt, rest[:left]

    def _assign_clues(self, rng: Random) -> list[int]:
        """Puts each clue's card into one of its possible places, at random.

        Returns an entry for each card to be dealt: the index of its clue, or -1 if it has none.
        """
        assigned, free = [-1] * self._starts[-1], self._room.copy()
        for clue, places in enumerate(self._places):
            if not self._assign(clue, places, assigned, free, rng):
                self._make_room(clue, set(), assigned, free, rng)
        return assigned

    def _assign(
        self, clue: int, places: list[int], assigned: list[int], free: list[int], rng: Random
    ) -> bool:
        """Gives a clue a random free position in `places`. Returns False if they are all full."""
        total = 0
        for place in places:
            total += free[place]
        if not total:
            return False
        pick = int(rng.random() * total)
        for place in places:
            pick -= free[place]
            if pick < 0:
                assigned[self._starts[place + 1] - free[place]] = clue
                free[place] -= 1
                break
        return True

    def _make_room(
        self, clue: int, tried: set[int], assigned: list[int], free: list[int], rng: Random
    ) -> bool:
        """Finds a position for a clue by moving other clues aside, and tells whether it could.

        This is the search for an augmenting path in bipartite matching.
        """
        places = [place for place in self._places[clue] if place not in tried]
        if self._assign(clue, places, assigned, free, rng):
            return True
        tried.update(places)
        for place in places:
            for index in range(self._starts[place], self._starts[place + 1]):
                if self._make_room(assigned[index], tried, assigned, free, rng):
                    assigned[index] = clue
                    return True
        return False


def _shuffle(items: list[Any], rng: Random) -> None:
    """Shuffles a list exactly as `rng.shuffle` does, but faster when compiled."""
    random_bits, bits = rng.getrandbits, len(items).bit_length()
    for last in range(len(items) - 1, 0, -1):
        if (last + 1) >> (bits - 1) == 0:  # keeps `bits` equal to (last + 1).bit_length()
            bits -= 1
        other: int = random_bits(bits)
        while other > last:
            other = random_bits(bits)
        item = items[last]
        items[last] = items[other]
        items[other] = item
