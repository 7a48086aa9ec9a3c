"""A game of Oh, Pharao!, and the effect of each action on it."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, ClassVar, cast

from cardhall.engine.pharao import actions as act
from cardhall.engine.pharao import legality
from cardhall.engine.pharao.cards import (
    END_CARD,
    JOKER,
    NUMBERS,
    PHARAOH,
    TAX,
    THIEF,
    Card,
    count_cards,
    list_cards,
    write_cards,
)
from cardhall.engine.pharao.events import PharaoEvent
from cardhall.engine.pharao.pyramid import Pyramid
from cardhall.engine.pharao.rules import (
    DIE_SIDES,
    DISPLAY_SIZE,
    FINAL_SCORING_LEVELS,
    HAND_SIZE,
    IDLE_ROUNDS_TO_STEP,
    LAST_FIELD,
    PharaoRules,
)
from cardhall.engine.pharao.view import PharaoView
from cardhall.engine.protocol import Action, Event, Outcome, State
from cardhall.engine.rng import Rng


class PharaoState(State):
    """Hands are counts by card, and the deck's top is its last card."""

    game = "pharao"
    rules: PharaoRules

    def __init__(
        self,
        rules: PharaoRules,
        hands: Sequence[Sequence[Card]],
        deck: Sequence[Card],
        seed: int,
        *,
        pyramids: Sequence[Sequence[Pyramid | None]] = (),
        display: Sequence[Card] = (),
        discard: Sequence[Card] = (),
        scores: Sequence[int] = (),
        turn: int = 0,
        phase: str = "start",
        overseer: int = 0,
        scored: int = 0,
        offers: int = 0,
        idle: int = 0,
    ) -> None:
        super().__init__(len(hands), turn)
        self.rules = rules
        self.hands = [count_cards(hand) for hand in hands]
        self.deck = list(reversed(deck))
        self.rng = Rng(seed)
        self.pyramids = [list(own) for own in pyramids or [(None, None)] * len(hands)]
        self.display = list(display)
        self.discard = list(discard)
        self.points = list(scores or [0] * len(hands))
        self.phase = phase
        self.overseer = overseer
        self.scored = scored
        self.offers = offers
        self.idle = idle
        self.pending: Action | None = None
        """The theft, tax or offer that the seat to move must answer."""
        if phase == "over":
            self.outcome = Outcome.best_of(self.points)

    @property
    def held(self) -> list[int]:
        return self.hands[self.to_move]

    def scores(self) -> list[int]:
        return self.points.copy()

    def position(self) -> dict[str, Any]:
        position = {
            "game": self.game,
            "rules": dict(self.rules),
            "turn": self.turn,
            "phase": self.phase,
            "hands": [write_cards(list_cards(hand)) for hand in self.hands],
            "pyramids": [[str(pyramid or "") for pyramid in own] for own in self.pyramids],
            "display": write_cards(self.display),
            "deck": write_cards(reversed(self.deck)),
            "discard": write_cards(self.discard),
            "scores": self.scores(),
            "overseer": self.overseer,
            "scored": self.scored,
            "offers": self.offers,
            "idle": self.idle,
            "seed": self.rng.seed,
        }
        if self.pending:
            position |= {"pending": str(self.pending), "asked": self.to_move}
        if self.phase == "repair":
            position["broken_base"] = legality.broken_pyramid(self).base
        return position

    def advance(self, action: Action) -> None:
        self._EFFECTS[action.kind](self, action)

    def ask(self, seat: int, phase: str, pending: Action) -> None:
        """Puts a question to `seat`, out of turn."""
        self.to_move, self.phase, self.pending = seat, phase, pending

    def fill_display(self) -> None:
        while len(self.display) < DISPLAY_SIZE:
            if not any(map(self._could_show, chain(self.deck, self.discard))):
                return
            card = self._top_card()
            if card is None:
                return
            if self._could_show(card):
                self.display.append(card)
                self._tell("show", (card,))
            else:
                self.discard.append(card)
                self._tell("repeat", (card,))

    # The start of a turn

    def _score(self, action: act.Score) -> None:
        pyramid = legality.pyramid_at(self, self.turn, action.site)
        points, cards = legality.worth(self, pyramid), pyramid.cards
        self.pyramids[self.turn][action.site] = None
        self.points[self.turn] += points
        self.discard += cards
        self.scored += 1
        self._tell("score", cards, site=action.site, value=points, pyramid=pyramid)
        self._step_overseer("step")

    def _draw(self, _action: act.Draw) -> None:
        self.phase = "act"
        self._draw_cards(1, "draw")

    def _take(self, action: act.Take) -> None:
        self.phase = "act"
        self.display.remove(action.card)
        self.held[action.card] += 1
        self._tell("take", (action.card,))
        self.fill_display()

    # Acting

    def _build(self, action: act.Build) -> None:
        own, hand = self.pyramids[self.turn], self.held
        cards = action.pyramid.beyond(own[action.site])
        for card in cards:
            hand[card] -= 1
        own[action.site] = action.pyramid
        self._tell("build", cards, site=action.site, pyramid=action.pyramid)

    def _swap(self, action: act.Swap) -> None:
        seat, site, value = action.seat, action.site, action.value
        self.pyramids[seat][site] = legality.pyramid_at(self, seat, site).changed(value, 1, -1)
        self.held[value] -= 1
        self.held[JOKER] += 1
        self._tell("joker", (NUMBERS[value],), other=seat, site=site, value=value)

    def _thief(self, action: act.Thief) -> None:
        self._spend(THIEF)
        self._tell("thief", (THIEF,), other=action.seat, site=action.site, value=action.value)
        self.ask(action.seat, "defend", action)

    def _tax(self, _action: act.Tax) -> None:
        self._spend(TAX)
        self._tell("tax", (TAX,))
        self._ask_next_taxpayer()

    def _offer(self, action: act.Offer) -> None:
        self.offers += 1
        self._tell("offer", action.cards, other=action.seat, value=int(action.wanted))
        self.ask(action.seat, "trade", action)

    def _discard(self, action: act.Discard) -> None:
        self._spend(action.card)
        self._tell("discard", (action.card,))
        if sum(self.held) > HAND_SIZE:
            self.phase = "discard"
        else:
            self._end_turn(action)

    def _end_turn(self, _action: Action) -> None:
        self._tell("end")
        self._draw_cards(HAND_SIZE - sum(self.held), "refill")
        if not self.outcome:
            self.fill_display()
        if self.outcome:
            return
        self.idle = 0 if self.scored else self.idle + 1
        if self.idle >= IDLE_ROUNDS_TO_STEP * self.players:
            self.idle = 0
            self._step_overseer("hurry")
        self.turn = self.to_move = (self.turn + 1) % self.players
        self.phase, self.scored, self.offers = "start", 0, 0

    # Answers, out of turn

    def _defend(self, _action: act.Defend) -> None:
        self._spend(PHARAOH)
        self._tell("pharaoh", (PHARAOH,), other=self.turn)
        if isinstance(self.pending, act.Thief):
            self._resume()
        else:
            self._ask_next_taxpayer()

    def _allow(self, _action: act.Allow) -> None:
        self._tell("allow", other=self.turn)
        if isinstance(self.pending, act.Thief):
            self._rob(self.pending)
            return
        cards = list_cards(self.held)
        card = cards[self.rng.below(len(cards))]
        self._hand_over(card, self.to_move, self.turn)
        self._tell("pay", (card,), other=self.turn, seen_by=(self.to_move, self.turn))
        self._ask_next_taxpayer()

    def _rob(self, theft: act.Thief) -> None:
        seat, site = theft.seat, theft.site
        pyramid = legality.pyramid_at(self, seat, site)
        if self.rules.thief_die:
            roll = 1 + self.rng.below(DIE_SIDES)
            self._tell("roll", seat=self.turn, other=seat, site=site, value=roll, pyramid=pyramid)
            if roll < pyramid.levels:
                self._resume()
                return
        card = JOKER if theft.joker else NUMBERS[theft.value]
        rest = self.pyramids[seat][site] = pyramid.without(theft.value, theft.joker)
        self.hands[self.turn][card] += 1
        self._tell("steal", (card,), seat=self.turn, other=seat, site=site, value=theft.value)
        if not rest.flaw():
            self._resume()
        elif self.rules.collapse == "partial":
            self.phase = "repair"
        else:
            self._keep(act.Keep(None))

    def _keep(self, action: act.Keep) -> None:
        assert isinstance(self.pending, act.Thief)
        fallen = legality.broken_pyramid(self).beyond(action.pyramid)
        for card in fallen:
            self.held[card] += 1
        self.pyramids[self.to_move][self.pending.site] = action.pyramid
        self._tell("collapse", fallen, site=self.pending.site, pyramid=action.pyramid)
        self._resume()

    def _accept(self, _action: act.Accept) -> None:
        offer = self.pending
        assert isinstance(offer, act.Offer)
        for card in offer.cards:
            self._hand_over(card, self.turn, offer.seat)
        self._hand_over(offer.wanted, offer.seat, self.turn)
        self._tell("accept", offer.cards, other=self.turn, value=int(offer.wanted))
        self._resume()

    def _decline(self, _action: act.Decline) -> None:
        self._tell("decline", other=self.turn)
        self._resume()

    def _ask_next_taxpayer(self) -> None:
        seat = (self.to_move + 1) % self.players
        while seat != self.turn and not any(self.hands[seat]):
            seat = (seat + 1) % self.players
        if seat == self.turn:
            self._resume()
        else:
            self.ask(seat, "defend", act.COLLECT)

    def _resume(self) -> None:
        self.to_move, self.phase, self.pending = self.turn, "act", None

    _EFFECTS: ClassVar[dict[str, Callable[["PharaoState", Any], None]]] = {
        "score": _score,
        "draw": _draw,
        "take": _take,
        "build": _build,
        "joker": _swap,
        "thief": _thief,
        "tax": _tax,
        "offer": _offer,
        "discard": _discard,
        "end": _end_turn,
        "pharaoh": _defend,
        "allow": _allow,
        "keep": _keep,
        "accept": _accept,
        "decline": _decline,
    }

    # The deck and the overseer

    def _spend(self, card: Card) -> None:
        self.held[card] -= 1
        self.discard.append(card)

    def _hand_over(self, card: Card, giver: int, taker: int) -> None:
        self.hands[giver][card] -= 1
        self.hands[taker][card] += 1

    def _could_show(self, card: Card) -> bool:
        return card not in self.display or (card >= JOKER and self.rules.display_unique != "all")

    def _draw_cards(self, count: int, kind: str) -> None:
        for _ in range(count):
            card = self._top_card()
            if card is None:
                return
            self.held[card] += 1
            self._tell(kind, (card,), seen_by=(self.turn,))

    def _top_card(self) -> Card | None:
        """Takes the deck's top card. None if there is none, or if it ended the game."""
        if not self.deck:
            if not self.discard:
                self._tell("empty")
                return None
            self._shuffle([])
        card = self.deck.pop()
        if card is END_CARD:
            self._finish()
            return None
        return card

    def _shuffle(self, extra: list[Card]) -> None:
        # Sorted first, so that a shuffle depends on the seed and not on the order of discards.
        self.deck = sorted(self.deck + self.discard + extra)
        self.discard = []
        self.rng.shuffle(self.deck)
        self._tell("shuffle", extra)

    def _step_overseer(self, kind: str) -> None:
        if self.overseer < LAST_FIELD:
            self.overseer += 1
            self._tell(kind, value=self.overseer)
            if self.overseer == LAST_FIELD:
                self._shuffle([END_CARD])

    def _finish(self) -> None:
        self._tell("over", (END_CARD,))
        for seat, own in enumerate(self.pyramids):
            for site, pyramid in enumerate(own):
                if pyramid and pyramid.levels >= FINAL_SCORING_LEVELS:
                    self.points[seat] += pyramid.points
                    self._tell("final", seat=seat, site=site, value=pyramid.points, pyramid=pyramid)
        self.phase = "over"
        self.outcome = Outcome.best_of(self.points)

    # The protocol's hooks

    def _tell(
        self,
        kind: str,
        cards: Sequence[Card] = (),
        *,
        seat: int | None = None,
        other: int = -1,
        site: int = -1,
        value: int = 0,
        pyramid: Pyramid | None = None,
        seen_by: tuple[int, ...] = (),
    ) -> None:
        if self._news is not None:
            seat = self.to_move if seat is None else seat
            event = PharaoEvent(kind, seat, tuple(cards), len(cards), other, site, value, pyramid)
            self._news.append((event, seen_by))

    def _legal_actions(self) -> list[Action]:
        return legality.legal_actions(self)

    def _read(self, words: list[str]) -> Action:
        return act.read_action(words)

    def _check(self, action: Action) -> None:
        legality.check(self, action)

    def _view(self, seat: int, events: tuple[Event, ...]) -> PharaoView:
        others = self.hands[:seat] + self.hands[seat + 1 :]
        return PharaoView(
            seat=seat,
            players=self.players,
            rules=self.rules,
            turn=self.turn,
            to_move=self.to_move,
            outcome=self.outcome,
            events=cast(tuple[PharaoEvent, ...], events),
            phase=self.phase,
            hand=tuple(list_cards(self.hands[seat])),
            hand_sizes=tuple(map(sum, self.hands)),
            pyramids=tuple(map(tuple, self.pyramids)),
            display=tuple(self.display),
            discard=tuple(self.discard),
            deck_size=len(self.deck),
            unseen=tuple(sorted(chain(self.deck, *map(list_cards, others)))),
            scores=tuple(self.points),
            overseer=self.overseer,
            scored=self.scored,
            offers=self.offers,
            idle=self.idle,
            pending=self.pending,
        )

    def _unshare(self) -> None:
        self.hands = [hand.copy() for hand in self.hands]
        self.pyramids = [own.copy() for own in self.pyramids]
        self.deck = self.deck.copy()
        self.display = self.display.copy()
        self.discard = self.discard.copy()
        self.points = self.points.copy()
        self.rng = Rng(self.rng.seed)
