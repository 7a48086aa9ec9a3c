"""Works out from a viewer's events which cards are known to be in the opponents' hands."""

from collections.abc import Sequence
from typing import Final, final

from cardhall.engine.core.clues import Clues
from cardhall.engine.core.recall import Reader, Recent
from cardhall.engine.games.pharao.cards import JOKER, Card
from cardhall.engine.games.pharao.events import PharaoEvent

_GAINS: Final = frozenset({"draw", "refill", "take", "steal", "collapse"})
_LOSSES: Final = frozenset({"build", "thief", "tax", "pharaoh", "discard"})
_RECENT: Final = Recent()


def recall(
    watcher: int | None, events: tuple[PharaoEvent, ...], hand_sizes: Sequence[int]
) -> "Memory":
    """Returns the watcher's memory of these events, given the sizes after the last event."""
    memory: Memory = _RECENT.recall(watcher, events, Memory(watcher, list(hand_sizes)))
    return memory


@final
class Memory(Reader):
    """What one viewer can deduce from the events about the cards in each opponent's hand."""

    def __init__(self, watcher: int | None, hand_sizes: list[int]) -> None:
        super().__init__(hand_sizes)
        self._watcher = watcher
        self.clues: Clues[Card, int] = Clues()

    def copy(self) -> "Memory":
        copied = Memory(self._watcher, self.sizes.copy())
        copied.events, copied.clues = self.events, self.clues.copy()
        return copied

    def show(self, seat: int, cards: Sequence[Card]) -> None:
        """Records that `seat` showed `cards` from its hand, which may have been known already."""
        self._transfer(cards, seat, seat)

    def resize(self, sizes: list[int], event: PharaoEvent, sign: int) -> None:
        kind = event.kind
        if kind in _GAINS:
            sizes[event.seat] += sign * event.count
        elif kind in _LOSSES:
            sizes[event.seat] -= sign * event.count
        elif kind in ("pay", "accept"):
            # To accept an offer is to give one card for all of the offered ones.
            gain = -1 if kind == "pay" else event.count - 1
            sizes[event.seat] += sign * gain
            sizes[event.other] -= sign * gain

    def follow(self, event: PharaoEvent) -> None:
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
        elif kind == "accept" and event.wanted:
            self._transfer([event.wanted], seat, other)
            self._transfer(cards, other, seat)
        elif kind == "pay" and cards:
            self._transfer(cards, seat, other)
        elif kind == "pay":
            self.clues.move({seat: [other] if self.sizes[seat] == 1 else [seat, other]})

    def _transfer(self, cards: Sequence[Card], giver: int | None, taker: int | None) -> None:
        """Records that cards went openly from one hand to another. None stands for the table."""
        if giver is not None:
            for card in cards:
                self.clues.leave(card, giver)
        if taker is not None and taker != self._watcher:
            for card in cards:
                self.clues.enter(card, taker)
