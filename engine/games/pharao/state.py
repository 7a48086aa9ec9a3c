"""A game of Oh, Pharao!, and the effect of each action on it."""

from collections.abc import Hashable
from typing import Any, ClassVar, cast, final

from cardhall.engine.core.action import Action
from cardhall.engine.core.protocol import Event
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.board import Board
from cardhall.engine.games.pharao.cards import (
    END_CARD,
    JOKER,
    KINDS,
    NUMBERS,
    PHARAOH,
    TAX,
    THIEF,
    Card,
    Counts,
    list_cards,
    size_of,
    write_cards,
)
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import (
    DIE_SIDES,
    HAND_SIZE,
    IDLE_ROUNDS_TO_STEP,
)
from cardhall.engine.games.pharao.view import PharaoView


@final
class PharaoState(Board):
    game: ClassVar[str] = "pharao"

    def copy(self) -> "PharaoState":
        copied = PharaoState(
            self.rules,
            [hand.copy() for hand in self.hands],
            [own.copy() for own in self.pyramids],
            self.deck.copy(),
            self.rng.seed,
            display=self.display.copy(),
            discard=self.discard.copy(),
            scores=self.points.copy(),
            phase=self.phase,
            overseer=self.overseer,
            scored=self.scored,
            offers=self.offers,
            idle=self.idle,
        )
        copied.pending = self.pending
        copied._copy_progress(self)
        return copied

    def face_down(self) -> dict[int | None, tuple[Any, ...]]:
        return {None: tuple(self.deck[::-1])}

    def unseen_counts(self, seat: int | None) -> Counts:
        """Counts the cards of the deck and of the other hands, with the end card last."""
        counts = [0] * (END_CARD.order + 1)
        for card in self.deck:
            counts[card.order] += 1
        for owner, hand in enumerate(self.hands):
            if owner != seat:
                for order, copies in enumerate(hand):
                    counts[order] += copies
        return counts

    def key(self) -> Hashable:
        seats = tuple(map(tuple, self.hands)), tuple(map(tuple, self.pyramids)), tuple(self.points)
        supply = tuple(self.display), tuple(self.deck), tuple(self.discard), self.rng.seed
        turn = self.turn, self.to_move, self.phase, self.pending, self.scored, self.offers
        return seats, supply, turn, self.overseer, self.idle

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

    def _advance(self, action: Action) -> None:
        if isinstance(action, act.End):
            self._end_turn()
        elif isinstance(action, act.Draw):
            self._draw()
        elif isinstance(action, act.Build):
            self._build(action)
        elif isinstance(action, act.Take):
            self._take(action)
        elif isinstance(action, act.Discard):
            self._discard(action)
        elif isinstance(action, act.Score):
            self._score(action)
        elif isinstance(action, act.Swap):
            self._swap(action)
        elif isinstance(action, act.Thief):
            self._thief(action)
        elif isinstance(action, act.Tax):
            self._tax()
        elif isinstance(action, act.Offer):
            self._offer(action)
        elif isinstance(action, act.Allow):
            self._allow()
        elif isinstance(action, act.Defend):
            self._defend()
        elif isinstance(action, act.Keep):
            self._keep(action.pyramid)
        elif isinstance(action, act.Accept):
            self._accept()
        else:
            self._decline()

    def ask(self, seat: int, phase: str, pending: Action) -> None:
        """Makes `seat` answer the `pending` action out of turn."""
        self.to_move, self.phase, self.pending = seat, phase, pending

    # The start of a turn

    def _score(self, action: act.Score) -> None:
        pyramid = legality.pyramid_at(self, self.turn, action.site)
        points, cards = legality.worth(self, pyramid), pyramid.cards
        self.pyramids[self.turn][action.site] = None
        self.points[self.turn] += points
        self.discard += cards
        self.scored += 1
        self._emit("score", cards, site=action.site, value=points, pyramid=pyramid)
        self._step_overseer("step")

    def _draw(self) -> None:
        self.phase = "act"
        self._draw_cards(1, "draw")

    def _take(self, action: act.Take) -> None:
        self.phase = "act"
        self.display.remove(action.card)
        self._change_hand(self.turn, action.card, 1)
        self._emit("take", (action.card,))
        self.fill_display()

    # Acting

    def _build(self, action: act.Build) -> None:
        own = self.pyramids[self.turn]
        cards = action.pyramid.beyond(own[action.site])
        for card in cards:
            self._change_hand(self.turn, card, -1)
        own[action.site] = action.pyramid
        self._emit("build", cards, site=action.site, pyramid=action.pyramid)

    def _swap(self, action: act.Swap) -> None:
        seat, site, value = action.seat, action.site, action.value
        self.pyramids[seat][site] = legality.pyramid_at(self, seat, site).changed(value, 1, -1)
        self._change_hand(self.turn, NUMBERS[value], -1)
        self._change_hand(self.turn, JOKER, 1)
        self._emit("joker", (NUMBERS[value],), other=seat, site=site, value=value)

    def _thief(self, action: act.Thief) -> None:
        self._spend(THIEF)
        self._emit("thief", (THIEF,), other=action.seat, site=action.site, value=action.value)
        self.ask(action.seat, "defend", action)

    def _tax(self) -> None:
        self._spend(TAX)
        self._emit("tax", (TAX,))
        self._ask_next_taxpayer()

    def _offer(self, action: act.Offer) -> None:
        self.offers += 1
        self._emit("offer", action.cards, other=action.seat, wanted=action.wanted)
        self.ask(action.seat, "trade", action)

    def _discard(self, action: act.Discard) -> None:
        self._spend(action.card)
        self._emit("discard", (action.card,))
        if size_of(self.held) > HAND_SIZE:
            self.phase = "discard"
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self._emit("end")
        self._draw_cards(HAND_SIZE - size_of(self.held), "refill")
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

    def _defend(self) -> None:
        self._spend(PHARAOH)
        self._emit("pharaoh", (PHARAOH,), other=self.turn)
        if isinstance(self.pending, act.Thief):
            self._resume()
        else:
            self._ask_next_taxpayer()

    def _allow(self) -> None:
        self._emit("allow", other=self.turn)
        if isinstance(self.pending, act.Thief):
            self._rob(self.pending)
            return
        card = self._random_card(self.held)
        self._hand_over(card, self.to_move, self.turn)
        self._emit("pay", (card,), other=self.turn, seen_by=(self.to_move, self.turn))
        self._ask_next_taxpayer()

    def _random_card(self, hand: Counts) -> Card:
        before = self.rng.below(size_of(hand))
        for card in KINDS:
            before -= hand[card.order]
            if before < 0:
                break
        return card

    def _rob(self, theft: act.Thief) -> None:
        """Carries out a theft that was not stopped, with any roll of the die and any collapse."""
        seat, site = theft.seat, theft.site
        pyramid = legality.pyramid_at(self, seat, site)
        if self.rules.thief_die:
            roll = 1 + self.rng.below(DIE_SIDES)
            self._emit("roll", seat=self.turn, other=seat, site=site, value=roll, pyramid=pyramid)
            if roll < pyramid.levels:
                self._resume()
                return
        card = JOKER if theft.joker else NUMBERS[theft.value]
        rest = self.pyramids[seat][site] = pyramid.without(theft.value, theft.joker)
        self._change_hand(self.turn, card, 1)
        self._emit("steal", (card,), seat=self.turn, other=seat, site=site, value=theft.value)
        if not rest.flaw():
            self._resume()
        elif self.rules.collapse == "partial":
            self.phase = "repair"
        else:
            self._keep(None)

    def _keep(self, kept: Pyramid | None) -> None:
        """Leaves `kept` standing, and puts the rest of the robbed pyramid into its owner's hand."""
        assert isinstance(self.pending, act.Thief)
        fallen = legality.broken_pyramid(self).beyond(kept)
        for card in fallen:
            self._change_hand(self.to_move, card, 1)
        self.pyramids[self.to_move][self.pending.site] = kept
        self._emit("collapse", fallen, site=self.pending.site, pyramid=kept)
        self._resume()

    def _accept(self) -> None:
        offer = self.pending
        assert isinstance(offer, act.Offer)
        for card in offer.cards:
            self._hand_over(card, self.turn, offer.seat)
        self._hand_over(offer.wanted, offer.seat, self.turn)
        self._emit("accept", offer.cards, other=self.turn, wanted=offer.wanted)
        self._resume()

    def _decline(self) -> None:
        self._emit("decline", other=self.turn)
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
        """Gives the move back to the seat whose turn it is, after an answer out of turn."""
        self.to_move, self.phase, self.pending = self.turn, "act", None

    # The abstract methods of State

    def _legal_actions(self) -> list[Action]:
        return legality.legal_actions(self)

    def _read(self, words: list[str]) -> Action:
        return act.read_action(words)

    def _check(self, action: Action) -> None:
        legality.check(self, action)

    def _view(self, seat: int | None, events: tuple[Event, ...]) -> PharaoView:
        unseen = self.unseen_counts(seat)
        return PharaoView(
            seat=seat,
            players=self.players,
            rules=self.rules,
            turn=self.turn,
            to_move=self.to_move,
            outcome=self.outcome,
            events=cast(tuple[PharaoEvent, ...], events),
            phase=self.phase,
            hand=() if seat is None else tuple(list_cards(self.hands[seat])),
            hand_sizes=tuple(map(sum, self.hands)),
            pyramids=tuple(map(tuple, self.pyramids)),
            display=tuple(self.display),
            discard=tuple(self.discard),
            deck_size=len(self.deck),
            unseen=tuple(list_cards(unseen) + [END_CARD] * unseen[END_CARD.order]),
            scores=tuple(self.points),
            overseer=self.overseer,
            scored=self.scored,
            offers=self.offers,
            idle=self.idle,
            pending=self.pending,
        )

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.rules, self.hands, self.pyramids, self.deck, self.rng.seed
