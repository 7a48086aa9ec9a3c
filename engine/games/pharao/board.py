"""The cards on the table of Oh, Pharao!, and the automatic steps of the deck and the overseer."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final

from cardhall.engine.core.action import Action
from cardhall.engine.core.protocol import Event, Outcome
from cardhall.engine.core.rng import Rng
from cardhall.engine.core.state import State
from cardhall.engine.games.pharao.cards import END_CARD, Card, count_cards, list_cards
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import (
    DISPLAY_SIZE,
    FINAL_SCORING_LEVELS,
    LAST_FIELD,
    PharaoRules,
)

# Events are immutable, and looking one up in a cache is quicker than making it.
_event: Final[Callable[..., Event]] = lru_cache(16_384)(PharaoEvent)


class Board(State):
    """The data of a game of Oh, Pharao!, to which `PharaoState` adds the players' actions.

    A hand is a list of counts, indexed by `card.order`, and the top of the deck is its last card.
    The board keeps the lists that it is given, and changes them in place.
    """

    rules: PharaoRules

    def __init__(
        self,
        rules: PharaoRules,
        hands: list[list[int]],
        pyramids: list[list[Pyramid | None]],
        deck: list[Card],
        seed: int,
        *,
        display: list[Card] | None = None,
        discard: list[Card] | None = None,
        scores: list[int] | None = None,
        turn: int = 0,
        phase: str = "start",
        overseer: int = 0,
        scored: int = 0,
        offers: int = 0,
        idle: int = 0,
    ) -> None:
        super().__init__(len(hands), turn)
        self.rules = rules
        self.hands = hands
        self.pyramids = pyramids
        self.deck = deck
        self.rng = Rng(seed)
        self.display = display or []
        self.discard = discard or []
        self.points = scores or [0] * len(hands)
        self.phase = phase
        self.overseer = overseer
        """The field of the track that the overseer has reached."""
        self.scored = scored
        """The number of pyramids that have been scored in this turn."""
        self.offers = offers
        """The number of trades that have been offered in this turn."""
        self.idle = idle
        """The number of turns in a row in which nobody has scored."""
        self.pending: Action | None = None
        """The theft, tax or offer that the seat to move must answer."""
        if phase == "over":
            self.outcome = Outcome.best_of(self.points)

    @property
    def held(self) -> list[int]:
        """Returns the hand of the seat to move, as counts by card."""
        return self.hands[self.to_move]

    def scores(self) -> list[int]:
        return self.points.copy()

    def fill_display(self) -> None:
        """Turns up cards until the display is full, and discards those that may not repeat."""
        while len(self.display) < DISPLAY_SIZE:
            if not (self._could_show_any(self.deck) or self._could_show_any(self.discard)):
                return
            card = self._top_card()
            if card is None:
                return
            if self._could_show(card):
                self.display.append(card)
                self._emit("show", (card,))
            else:
                self.discard.append(card)
                self._emit("repeat", (card,))

    def _change_hand(self, seat: int, card: Card, copies: int) -> None:
        """Adds copies of a card to a hand, or takes them away if their number is negative."""
        self.hands[seat][card.order] += copies

    def _spend(self, card: Card) -> None:
        self._change_hand(self.to_move, card, -1)
        self.discard.append(card)

    def _hand_over(self, card: Card, giver: int, taker: int) -> None:
        self._change_hand(giver, card, -1)
        self._change_hand(taker, card, 1)

    def _could_show(self, card: Card) -> bool:
        # Compiled, a search by identity is quicker than `in`.
        if all(shown is not card for shown in self.display):
            return True
        return not card.number and self.rules.display_unique != "all"

    def _could_show_any(self, cards: list[Card]) -> bool:
        return any(self._could_show(card) for card in cards)

    def _draw_cards(self, count: int, kind: str) -> None:
        for _ in range(count):
            card = self._top_card()
            if card is None:
                return
            self._change_hand(self.to_move, card, 1)
            self._emit(kind, (card,), seen_by=(self.turn,))

    def _top_card(self) -> Card | None:
        """Draws the deck's top card. Returns None if there is none, or if it ended the game."""
        if not self.deck:
            if not self.discard:
                self._emit("empty")
                return None
            self._shuffle([])
        card = self.deck.pop()
        if card is END_CARD:
            self._finish()
            return None
        return card

    def _shuffle(self, extra: list[Card]) -> None:
        """Shuffles the deck and the discards into a new deck. `extra` may add the end card."""
        # The cards are sorted first, so that a shuffle depends on the seed and not on the order of
        # the discards.
        self.deck = list_cards(count_cards(self.deck + self.discard)) + extra
        self.discard = []
        self.rng.shuffle(self.deck)
        self._emit("shuffle", extra)

    def _step_overseer(self, kind: str) -> None:
        if self.overseer < LAST_FIELD:
            self.overseer += 1
            self._emit(kind, value=self.overseer)
            if self.overseer == LAST_FIELD:
                self._shuffle([END_CARD])

    def _finish(self) -> None:
        """Ends the game, after scoring each standing pyramid that has enough levels."""
        self._emit("over", (END_CARD,))
        for seat, own in enumerate(self.pyramids):
            for site, pyramid in enumerate(own):
                if pyramid and pyramid.levels >= FINAL_SCORING_LEVELS:
                    self.points[seat] += pyramid.points
                    self._emit("final", seat=seat, site=site, value=pyramid.points, pyramid=pyramid)
        self.phase = "over"
        self.outcome = Outcome.best_of(self.points)

    def _emit(
        self,
        kind: str,
        cards: Sequence[Card] = (),
        *,
        seat: int | None = None,
        other: int = -1,
        site: int = -1,
        value: int = 0,
        pyramid: Pyramid | None = None,
        wanted: Card | None = None,
        seen_by: tuple[int, ...] = (),
    ) -> None:
        """Reports an event to all seats. If `seen_by` names seats, only they see its cards."""
        if self._records_events:
            seat, told = self.to_move if seat is None else seat, tuple(cards)
            event = _event(
                kind, seat, () if seen_by else told, len(told), other, site, value, pyramid, wanted
            )
            self._add_event(event, told, seen_by)
