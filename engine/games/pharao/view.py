"""What one seat knows in Oh, Pharao!"""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from cardhall.engine.core.diagram import spread
from cardhall.engine.core.protocol import Action, Outcome, View, opponents
from cardhall.engine.core.state import State
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.actions import Offer
from cardhall.engine.games.pharao.cards import END_CARD, Card, Counts, count_cards
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.memory import Memory
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import HAND_SIZE, SITES, PharaoRules


@dataclass(frozen=True)
class PharaoView(View):
    game = "pharao"

    rules: PharaoRules
    events: tuple[PharaoEvent, ...]
    phase: str
    hand: tuple[Card, ...]
    pyramids: tuple[tuple[Pyramid | None, ...], ...]
    display: tuple[Card, ...]
    discard: tuple[Card, ...]
    deck_size: int
    unseen: tuple[Card, ...]
    scores: tuple[int, ...]
    overseer: int
    scored: int
    offers: int
    idle: int
    pending: Action | None

    @cached_property
    def held(self) -> Counts:
        return count_cards(self.hand)

    @property
    def known_hands(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards that are certainly in that hand."""
        return tuple(
            self.hand if seat == self.seat else tuple(sorted(self._memory.certain(seat)))
            for seat in range(self.players)
        )

    def to_json(self) -> dict[str, Any]:
        data = super().to_json()
        if self.phase == "repair":  # if only jokers are left, the notation does not give it
            data["broken_base"] = legality.broken_pyramid(self).base
        return data

    def some_actions(self, enough: int) -> list[Action]:
        return legality.legal_actions(self, most_builds=enough) if self.is_to_move else []

    def _draw_table(self) -> dict[str, str]:
        return {
            "phase": f"{self.phase}, after {self.pending}" if self.pending else self.phase,
            "overseer": str(self.overseer),
            "display": spread(self.display),
            "discard": spread(self.discard),
            "deck": str(self.deck_size),
        }

    def _draw_seat(self, seat: int) -> dict[str, str]:
        sites = zip(SITES, self.pyramids[seat], strict=True)
        pyramids = {f"site {site}": str(pyramid) for site, pyramid in sites if pyramid}
        return pyramids | {"score": str(self.scores[seat])}

    @cached_property
    def _memory(self) -> Memory:
        memory = Memory(self.seat, self.events, self.hand_sizes)
        if isinstance(self.pending, Offer):  # a position may begin here, with no events
            memory.show(self.turn, self.pending.cards)
        return memory

    def _other_hand_sizes(self) -> list[tuple[int, int]]:
        """In playing order, which decides how a seed deals the samples."""
        seats = range(self.players) if self.seat is None else opponents(self.seat, self.players)
        return [(seat, self.hand_sizes[seat]) for seat in seats]

    def _legal_actions(self) -> list[Action]:
        return legality.legal_actions(self)

    def _check(self, action: Action) -> None:
        legality.check(self, action)

    def _sample(self, rng: Random) -> State:
        # The state imports this module.
        from cardhall.engine.games.pharao.state import PharaoState  # noqa: PLC0415

        room = dict(self._other_hand_sizes())
        holdable = [card for card in self.unseen if card is not END_CARD]
        hands, deck = self._memory.deal(holdable, room, rng)
        if END_CARD in self.unseen:
            deck.insert(rng.randint(0, len(deck)), END_CARD)
        state = PharaoState(
            self.rules,
            [count_cards(hands.get(seat, self.hand)) for seat in range(self.players)],
            [list(own) for own in self.pyramids],
            deck[::-1],
            rng.getrandbits(64),
            display=list(self.display),
            discard=list(self.discard),
            scores=list(self.scores),
            turn=self.turn,
            phase=self.phase,
            overseer=self.overseer,
            scored=self.scored,
            offers=self.offers,
            idle=self.idle,
        )
        if self.pending:
            state.ask(self.to_move, self.phase, self.pending)
        return state


def forced_answer(view: PharaoView) -> Action | None:
    if view.phase == "act" and len(view.hand) > HAND_SIZE:
        return None  # there are discards to choose from, and perhaps a million builds to list
    actions = view.legal_actions()
    return actions[0] if len(actions) == 1 else None


def ending(view: PharaoView) -> str:
    """The end card ends every game. What differs is whether the last scoring decides it."""
    before = list(view.scores)
    for event in view.events:
        if event.kind == "final":
            before[event.seat] -= event.value
    overturned = Outcome.best_of(before).winners != Outcome.best_of(view.scores).winners
    return "final scoring decided" if overturned else "leader held on"
