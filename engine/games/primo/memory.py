"""Where an attentive player knows hidden cards to be, from the events that they saw."""

from collections.abc import Sequence

from cardhall.engine.core.clues import Clues
from cardhall.engine.games.primo.cards import TAKE, TOP, Card
from cardhall.engine.games.primo.events import PrimoEvent

Place = tuple[int, int]
"""A seat, and HAND or a depth in its pile."""
HAND = -1
_SPECIAL_SPENT = {"play": (), "top": (TOP,), "take": (TAKE,)}


class Memory(Clues[Card, Place]):
    def __init__(
        self,
        watcher: int | None,
        events: Sequence[PrimoEvent],
        hand_sizes: Sequence[int],
        pile_sizes: Sequence[int],
    ) -> None:
        super().__init__()
        self._watcher = watcher
        # Until the last event, depths count from a fixed point above each pile, so that a draw
        # does not move the clues to every card below it.
        self._tops = [len(events)] * len(pile_sizes)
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
        for seat, top in enumerate(self._tops):
            self.move({(seat, top + depth): [(seat, depth)] for depth in range(pile_sizes[seat])})

    def _note(self, event: PrimoEvent, hand_size: int, pile_size: int) -> None:
        seat, count = event.seat, event.count
        top, own = self._tops[seat], seat == self._watcher
        if event.kind == "receive":
            self._tops[seat] -= 1
            self.enter(event.cards[0], (seat, top - 1))
        elif event.kind == "draw":
            # The watcher's own hand is in plain sight and needs no clues.
            for depth, card in enumerate(event.cards, start=top):
                self.leave(card, (seat, depth))
            self._tops[seat] += count
            self.move({(seat, depth): [(seat, HAND)] for depth in range(top, top + count)})
        elif event.kind == "exchange" and own:
            for depth, card in enumerate(event.cards, start=top + pile_size):
                self.enter(card, (seat, depth))
        elif event.kind == "exchange":
            below = range(top + pile_size, top + pile_size + count)
            depths = [*below, *([HAND] if count < hand_size else [])]
            self.move({(seat, HAND): [(seat, depth) for depth in depths]})
        elif event.kind in _SPECIAL_SPENT and not own:
            for card in _spent(event):
                self.leave(card, (seat, HAND))


def _spent(event: PrimoEvent) -> tuple[Card, ...]:
    return _SPECIAL_SPENT[event.kind] + event.cards


def _size_changes(event: PrimoEvent) -> tuple[int, int]:
    """How the event changed its seat's hand and pile."""
    if event.kind in _SPECIAL_SPENT:
        return -len(_spent(event)), 0
    count = event.count
    changes = {"receive": (0, count), "draw": (count, -count), "exchange": (-count, count)}
    return changes.get(event.kind, (0, 0))
