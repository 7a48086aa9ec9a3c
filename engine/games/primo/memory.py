"""Works out from a viewer's events which hidden cards are known to be in which hands and piles."""

from collections.abc import Sequence
from typing import Final, final

from cardhall.engine.core.clues import Clues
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
_latest: Final[dict[int | None, "_Memory"]] = {}
"""The most recent memory of each watcher. The next view is usually of the same game, and then only
its new events have to be read."""


def recall(
    watcher: int | None,
    events: tuple[PrimoEvent, ...],
    hand_sizes: Sequence[int],
    pile_sizes: Sequence[int],
) -> Clues[Card, Place]:
    """Returns the watcher's clues after these events, given the sizes after the last event."""
    earlier = _latest.get(watcher)
    if earlier is not None and earlier.leads_to(events, hand_sizes, pile_sizes):
        memory = earlier.copy()
    else:
        hands, piles = _wind_back(events, hand_sizes, pile_sizes)
        memory = _Memory(watcher, hands, piles)
    memory.catch_up(events)
    _latest[watcher] = memory
    return memory.clues.relabelled(memory.from_the_top)


def _wind_back(
    events: tuple[PrimoEvent, ...], hand_sizes: Sequence[int], pile_sizes: Sequence[int]
) -> tuple[list[int], list[int]]:
    """Returns the sizes of the hands and the piles before the events, from those after them."""
    hands, piles = list(hand_sizes), list(pile_sizes)
    for event in events:
        hand, pile = _size_changes(event)
        hands[event.seat] -= hand
        piles[event.seat] -= pile
    return hands, piles


@final
class _Memory:
    """One watcher's clues and the sizes of all hands and piles, after the events read so far."""

    def __init__(self, watcher: int | None, hands: list[int], piles: list[int]) -> None:
        self._watcher = watcher
        self._hands, self._piles = hands, piles
        self._events: tuple[PrimoEvent, ...] = ()
        self.clues: Clues[Card, Place] = Clues()
        # Depths are counted from a fixed point far above each pile, so that a draw does not have to
        # renumber the clues of all cards below. This has the depth of each pile's top card.
        self._tops = [_FIRST_TOP] * len(piles)

    def copy(self) -> "_Memory":
        copied = _Memory(self._watcher, self._hands.copy(), self._piles.copy())
        copied._events, copied.clues, copied._tops = (
            self._events,
            self.clues.copy(),
            self._tops.copy(),
        )
        return copied

    def leads_to(
        self, events: tuple[PrimoEvent, ...], hand_sizes: Sequence[int], pile_sizes: Sequence[int]
    ) -> bool:
        """Tells whether these events and sizes continue the game that this memory has read."""
        read = len(self._events)
        if events[:read] != self._events:
            return False
        hands, piles = _wind_back(events[read:], hand_sizes, pile_sizes)
        return hands == self._hands and piles == self._piles

    def catch_up(self, events: tuple[PrimoEvent, ...]) -> None:
        """Reads the events that have been added since the last call."""
        for event in events[len(self._events) :]:
            self._follow(event, self._hands[event.seat], self._piles[event.seat])
            hand, pile = _size_changes(event)
            self._hands[event.seat] += hand
            self._piles[event.seat] += pile
        self._events = events

    def from_the_top(self, place: Place) -> Place:
        """Converts a place's internal depth to a depth below the current top of the pile."""
        seat, depth = place
        return place if depth == HAND else (seat, depth - self._tops[seat])

    def _follow(self, event: PrimoEvent, hand_size: int, pile_size: int) -> None:
        """Updates the clues for one event. The sizes are those of the event's seat before it."""
        seat, count = event.seat, event.count
        top, own = self._tops[seat], seat == self._watcher
        if event.kind == "receive":
            self._tops[seat] -= 1
            self.clues.enter(event.cards[0], (seat, top - 1))
        elif event.kind == "draw":
            # The watcher's own hand is in plain sight and needs no clues.
            for depth, card in enumerate(event.cards, start=top):
                self.clues.leave(card, (seat, depth))
            self._tops[seat] += count
            self.clues.move({(seat, depth): [(seat, HAND)] for depth in range(top, top + count)})
        elif event.kind == "exchange" and own:
            for depth, card in enumerate(event.cards, start=top + pile_size):
                self.clues.enter(card, (seat, depth))
        elif event.kind == "exchange":
            below = range(top + pile_size, top + pile_size + count)
            depths = [*below, *([HAND] if count < hand_size else [])]
            self.clues.move({(seat, HAND): [(seat, depth) for depth in depths]})
        elif event.kind in _SPECIAL_SPENT and not own:
            for card in _spent(event):
                self.clues.leave(card, (seat, HAND))


def _spent(event: PrimoEvent) -> tuple[Card, ...]:
    return _SPECIAL_SPENT[event.kind] + event.cards


def _size_changes(event: PrimoEvent) -> tuple[int, int]:
    """Returns how an event changed the sizes of its seat's hand and pile."""
    if event.kind in _SPECIAL_SPENT:
        return -len(_spent(event)), 0
    hand, pile = _PER_CARD.get(event.kind, (0, 0))
    return hand * event.count, pile * event.count
