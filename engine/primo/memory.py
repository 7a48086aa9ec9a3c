"""Where an attentive player knows hidden cards to be, from the events that they saw."""

from collections.abc import Callable, Sequence

from cardhall.engine.clues import Clues
from cardhall.engine.primo.cards import TAKE, TOP, Card
from cardhall.engine.primo.events import PrimoEvent

Place = tuple[int, int]
"""A seat, and HAND or a depth in its pile."""
HAND = -1
_SPECIAL_SPENT = {"play": (), "top": (TOP,), "take": (TAKE,)}


class Memory(Clues[Card, Place]):
    def __init__(
        self,
        watcher: int,
        events: Sequence[PrimoEvent],
        hand_sizes: Sequence[int],
        pile_sizes: Sequence[int],
    ) -> None:
        super().__init__()
        self._watcher = watcher
        hands, piles = list(hand_sizes), list(pile_sizes)
        changes = [_size_changes(event) for event in events]
        # The sizes are today's: wind them back to before the first event.
        for event, (hand, pile) in zip(events, changes, strict=True):
            hands[event.seat] -= hand
            piles[event.seat] -= pile
        for event, (hand, pile) in zip(events, changes, strict=True):
            self._note(event, hands[event.seat], piles[event.seat])
            hands[event.seat] += hand
            piles[event.seat] += pile

    def _note(self, event: PrimoEvent, hand_size: int, pile_size: int) -> None:
        seat, count = event.seat, event.count
        own = seat == self._watcher
        if event.kind == "receive":
            self._shift(seat, lambda depth: [depth if depth == HAND else depth + 1])
            self.enter(event.cards[0], (seat, 0))
        elif event.kind == "draw":
            # The watcher's own hand is in plain sight and needs no clues.
            for depth, card in enumerate(event.cards):
                self.leave(card, (seat, depth))
            self._shift(seat, lambda depth: [max(HAND, depth - count)])
        elif event.kind == "exchange" and own:
            for depth, card in enumerate(event.cards, start=pile_size):
                self.enter(card, (seat, depth))
        elif event.kind == "exchange":
            places = [*range(pile_size, pile_size + count), *([HAND] if count < hand_size else [])]
            self._shift(seat, lambda depth: places if depth == HAND else [depth])
        elif event.kind in _SPECIAL_SPENT:
            for card in _spent(event):
                self.leave(card, (seat, HAND))

    def _shift(self, seat: int, onward: Callable[[int], list[int]]) -> None:
        self.move(
            lambda place: [(seat, new) for new in onward(place[1])] if place[0] == seat else [place]
        )


def _spent(event: PrimoEvent) -> tuple[Card, ...]:
    return _SPECIAL_SPENT[event.kind] + event.cards


def _size_changes(event: PrimoEvent) -> tuple[int, int]:
    """How the event changed its seat's hand and pile."""
    if event.kind in _SPECIAL_SPENT:
        return -len(_spent(event)), 0
    count = event.count
    changes = {"receive": (0, count), "draw": (count, -count), "exchange": (-count, count)}
    return changes.get(event.kind, (0, 0))
