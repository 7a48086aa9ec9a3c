"""Works out from a viewer's events which hidden cards are known to be in which hands and piles."""

from collections.abc import Sequence
from typing import Final, final

from cardhall.engine.core.clues import Clues
from cardhall.engine.core.recall import Reader, Recent
from cardhall.engine.games.primo.cards import TAKE, TOP, Card
from cardhall.engine.games.primo.events import PrimoEvent

Place = tuple[int, int]
"""A hidden place: a seat, and either HAND or a depth in that seat's pile."""
HAND: Final = -1
_SPECIAL_SPENT: Final[dict[str, tuple[Card, ...]]] = {"play": (), "top": (TOP,), "take": (TAKE,)}
"""The events that play cards from a hand, each with the special card that it uses up."""
_PER_CARD: Final = {"receive": (0, 1), "draw": (1, -1), "exchange": (-1, 1)}
"""For each card in such an event, the change in the sizes of the seat's hand and pile."""
_FIRST_TOP: Final = 1_000_000
_RECENT: Final = Recent()


def recall(
    watcher: int | None,
    events: tuple[PrimoEvent, ...],
    hand_sizes: Sequence[int],
    pile_sizes: Sequence[int],
) -> "Memory":
    """Returns the watcher's memory of these events, given the sizes after the last event."""
    memory: Memory = _RECENT.recall(watcher, events, Memory(watcher, [*hand_sizes, *pile_sizes]))
    return memory


@final
class Memory(Reader):
    """One watcher's clues. Its sizes are those of all hands, followed by those of all piles."""

    def __init__(self, watcher: int | None, sizes: list[int]) -> None:
        super().__init__(sizes)
        self._watcher = watcher
        self._players = len(sizes) // 2
        self._clues: Clues[Card, Place] = Clues()
        # Depths are counted from a fixed point far above each pile, so that a draw does not have to
        # renumber the clues of all cards below. This has the depth of each pile's top card.
        self._tops = [_FIRST_TOP] * self._players

    def copy(self) -> "Memory":
        copied = Memory(self._watcher, self.sizes.copy())
        copied.events, copied._clues = self.events, self._clues.copy()
        copied._tops = self._tops.copy()
        return copied

    def clues(self) -> Clues[Card, Place]:
        return self._clues.relabelled(self._from_the_top)

    def certain(self) -> dict[Place, list[Card]]:
        """Returns the cards whose place is known for certain, grouped by that place."""
        return {self._from_the_top(place): cards for place, cards in self._clues.certain().items()}

    def resize(self, sizes: list[int], event: PrimoEvent, sign: int) -> None:
        hand, pile = _size_changes(event)
        sizes[event.seat] += sign * hand
        sizes[self._players + event.seat] += sign * pile

    def _from_the_top(self, place: Place) -> Place:
        """Converts a place's internal depth to a depth below the current top of the pile."""
        seat, depth = place
        return place if depth == HAND else (seat, depth - self._tops[seat])

    def follow(self, event: PrimoEvent) -> None:
        seat, count, kind = event.seat, event.count, event.kind
        hand_size, pile_size = self.sizes[seat], self.sizes[self._players + seat]
        top, own = self._tops[seat], seat == self._watcher
        if kind == "receive":
            self._tops[seat] -= 1
            self._clues.enter(event.cards[0], (seat, top - 1))
        elif kind == "draw":
            # The watcher's own hand is in plain sight and needs no clues.
            for depth, card in enumerate(event.cards, start=top):
                self._clues.leave(card, (seat, depth))
            self._tops[seat] += count
            self._clues.move({(seat, depth): [(seat, HAND)] for depth in range(top, top + count)})
        elif kind == "exchange" and own:
            for depth, card in enumerate(event.cards, start=top + pile_size):
                self._clues.enter(card, (seat, depth))
        elif kind == "exchange":
            below = range(top + pile_size, top + pile_size + count)
            depths = [*below, *([HAND] if count < hand_size else [])]
            self._clues.move({(seat, HAND): [(seat, depth) for depth in depths]})
        elif kind in _SPECIAL_SPENT and not own:
            for card in _spent(event):
                self._clues.leave(card, (seat, HAND))


def _spent(event: PrimoEvent) -> tuple[Card, ...]:
    return _SPECIAL_SPENT[event.kind] + event.cards


def _size_changes(event: PrimoEvent) -> tuple[int, int]:
    """Returns how an event changed the sizes of its seat's hand and pile."""
    if event.kind in _SPECIAL_SPENT:
        return -len(_spent(event)), 0
    hand, pile = _PER_CARD.get(event.kind, (0, 0))
    return hand * event.count, pile * event.count
