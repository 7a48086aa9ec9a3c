"""Works out from a viewer's events which cards are known to be in the opponents' hands."""

from collections.abc import Sequence

from cardhall.engine.core.clues import Clues
from cardhall.engine.games.pharao.cards import JOKER, Card
from cardhall.engine.games.pharao.events import PharaoEvent

_GAINS = {"draw", "refill", "take", "steal", "collapse"}
_LOSSES = {"build", "thief", "tax", "pharaoh", "discard"}


class Memory(Clues[Card, int]):
    """What one viewer can deduce from the events about the cards in each opponent's hand."""

    def __init__(
        self, watcher: int | None, events: Sequence[PharaoEvent], hand_sizes: Sequence[int]
    ) -> None:
        super().__init__()
        self._watcher = watcher
        # The hand sizes are the current ones, so work back to those before the first event.
        sizes = list(hand_sizes)
        changes = [_size_changes(event) for event in events]
        for pairs in changes:
            for seat, change in pairs:
                sizes[seat] -= change
        for event, pairs in zip(events, changes, strict=True):
            self._follow(event, sizes[event.seat])
            for seat, change in pairs:
                sizes[seat] += change

    def show(self, seat: int, cards: Sequence[Card]) -> None:
        """Records that `seat` showed `cards` from its hand, which may have been known already."""
        self._transfer(cards, seat, seat)

    def _follow(self, event: PharaoEvent, hand_size: int) -> None:
        """Updates the clues for one event. `hand_size` is that of the event's seat before it."""
        kind, seat, other, cards = event.kind, event.seat, event.other, event.cards
        if kind in _GAINS:
            self._transfer(cards, None, seat)
        elif kind in _LOSSES:
            self._transfer(cards, seat, None)
        elif kind == "joker":
            self._transfer(cards, seat, None)
            self._transfer([JOKER], None, seat)
        elif kind == "offer":
            self.show(seat, cards)
        elif kind == "accept":
            self._transfer([Card(event.value)], seat, other)
            self._transfer(cards, other, seat)
        elif kind == "pay" and cards:
            self._transfer(cards, seat, other)
        elif kind == "pay":
            self.move({seat: [other] if hand_size == 1 else [seat, other]})

    def _transfer(self, cards: Sequence[Card], giver: int | None, taker: int | None) -> None:
        """Records that cards went openly from one hand to another. None stands for the table."""
        if giver is not None:
            for card in cards:
                self.leave(card, giver)
        if taker is not None and taker != self._watcher:
            for card in cards:
                self.enter(card, taker)


def _size_changes(event: PharaoEvent) -> list[tuple[int, int]]:
    """Returns how an event changed the sizes of hands, as pairs of a seat and a change."""
    if event.kind in _GAINS:
        return [(event.seat, event.count)]
    if event.kind in _LOSSES:
        return [(event.seat, -event.count)]
    if event.kind == "pay":
        return [(event.seat, -1), (event.other, 1)]
    if event.kind == "accept":  # the seat gives one card for all of the offered ones
        return [(event.seat, event.count - 1), (event.other, 1 - event.count)]
    return []
