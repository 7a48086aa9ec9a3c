"""A game of Primo, and the effect of each action on it."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, ClassVar, Final, cast, final

from cardhall.engine.core.action import Action
from cardhall.engine.core.card import in_order
from cardhall.engine.core.protocol import Event, Outcome
from cardhall.engine.core.seats import opponents
from cardhall.engine.core.state import State
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import Exchange, Move, Play, Take, Top, read_action
from cardhall.engine.games.primo.cards import CARDS, HIGHEST, TAKE, TOP, Card, Row, write_cards
from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.fitting import FITTINGS
from cardhall.engine.games.primo.rules import (
    HAND_SIZE,
    IDLE_ROUNDS_TO_END,
    IDLE_ROUNDS_TO_JAM,
    PrimoRules,
)
from cardhall.engine.games.primo.view import PrimoView

Cards = tuple[Card, ...]
# Events are immutable, and looking one up in a cache is quicker than making it.
_event: Final[Callable[..., Event]] = lru_cache(16_384)(PrimoEvent)
_KINDS: Final = list(CARDS.values())


def _sorted_by_counting(groups: list[Cards]) -> Cards:
    """Sorts the cards of several groups. For a hundred cards, counting them is the quickest way."""
    counts = [0] * (len(_KINDS) + 1)
    for cards in groups:
        for card in cards:
            counts[card.order] += 1
    found: list[Card] = []
    for card in _KINDS:
        found += [card] * counts[card.order]
    return tuple(found)


@final
class PrimoState(State):
    """The full state of a game of Primo.

    Hands are sorted, and piles have their top card first. Both are tuples, so that copies of the
    state can share them.
    """

    game: ClassVar[str] = "primo"
    rules: PrimoRules

    def __init__(
        self,
        rules: PrimoRules,
        rows: list[Row],
        hands: list[Cards],
        piles: list[Cards],
        undealt: Cards,
        *,
        turn: int = 0,
        laid: int = 0,
        moves: int = 0,
        idle: int = 0,
    ) -> None:
        super().__init__(len(hands), turn)
        self.rules = rules
        self.rows = rows
        self.hands = hands
        self.piles = piles
        self.undealt = undealt
        """The cards that did not share out evenly, and stay out of the game unseen."""
        self.laid = laid
        """The number of times that a card has been played in this turn."""
        self.moves = moves
        """The number of moves from one row to another in this turn."""
        self.idle = idle
        """The number of turns in a row in which no card was played."""
        if self._is_stalled() or any(not self.cards_left(seat) for seat in range(self.players)):
            self.outcome = Outcome.best_of(self.scores())

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    @property
    def pile_size(self) -> int:
        return len(self.piles[self.turn])

    def cards_left(self, seat: int) -> int:
        return len(self.hands[seat]) + len(self.piles[seat])

    def scores(self) -> list[int]:
        return [-self.cards_left(seat) for seat in range(self.players)]

    def copy(self) -> "PrimoState":
        copied = PrimoState(
            self.rules,
            self.rows.copy(),
            self.hands.copy(),
            self.piles.copy(),
            self.undealt,
            laid=self.laid,
            moves=self.moves,
            idle=self.idle,
        )
        copied._copy_progress(self)
        return copied

    def face_down(self) -> dict[int | None, tuple[Any, ...]]:
        return {seat: pile for seat, pile in enumerate(self.piles) if pile}

    def key(self) -> Hashable:
        cards = tuple(self.rows), tuple(self.hands), tuple(self.piles), self.undealt
        return cards, self.turn, self.laid, self.moves, self.idle

    def position(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "rules": dict(self.rules),
            "turn": self.turn,
            "rows": [write_cards(row) for row in self.rows],
            "hands": [write_cards(hand) for hand in self.hands],
            "piles": [write_cards(pile) for pile in self.piles],
            "undealt": write_cards(self.undealt),
            "laid": self.laid,
            "moves": self.moves,
            "idle": self.idle,
        }

    def _advance(self, action: Action) -> None:
        if isinstance(action, Play):
            self._play(action.card, action.row)
        elif isinstance(action, Move):
            self._move(action.source, action.row)
        elif isinstance(action, Top):
            self._top(action.row, action.cards)
        elif isinstance(action, Take):
            self._take(action.row)
        elif isinstance(action, Exchange):
            self._exchange(action.cards)
        else:
            self._emit("end" if self.laid or self.moves else "pass")
            self._end_turn()
        if not self.cards_left(self.turn):
            self._finish("out")

    def _play(self, card: Card, slot: int) -> None:
        self._give_up(card)
        self.laid += 1
        laid: Cards = (card,)
        self._emit("play", laid, slot)
        self._set_row(slot, self.rows[slot] + laid)

    def _move(self, source: int, slot: int) -> None:
        row = self.rows[source]
        cut = FITTINGS[self.rules.colours].cut(row, self.rows[slot])
        self.rows[source], moved = row[:cut], row[cut:]
        self.moves += 1
        self._emit("move", moved, slot, source)
        self._set_row(slot, self.rows[slot] + moved)

    def _top(self, slot: int | None, cards: Cards) -> None:
        for card in (TOP, *cards):
            self._give_up(card)
        self.laid += 1
        if slot is None:
            self._emit("top")
        else:
            self._emit("top", cards, slot)
            self._set_row(slot, cards[::-1] + self.rows[slot])

    def _take(self, side: int) -> None:
        self._give_up(TAKE)
        self.laid += 1
        self._emit("take", (), side)
        slots = [slot for slot, row in enumerate(self.rows) if row]
        if side:
            slots.reverse()
        for seat, slot in zip(opponents(self.turn, self.players), slots, strict=False):
            head, self.rows[slot] = self.rows[slot][:1], self.rows[slot][1:]
            self.piles[seat] = head + self.piles[seat]
            self._emit("receive", head, slot, seat=seat)

    def _exchange(self, cards: Cards) -> None:
        for card in cards:
            self._give_up(card)
        self.piles[self.turn] += cards
        self._emit("exchange", cards, secret=True)
        self._end_turn()

    def _give_up(self, card: Card) -> None:
        hand, index = self.hand, 0
        while hand[index] is not card:  # quicker than `index`, which would call `__eq__`
            index += 1
        self.hands[self.turn] = hand[:index] + hand[index + 1 :]

    def _set_row(self, slot: int, row: Row) -> None:
        if len(row) == HIGHEST:
            self._emit("complete", row, slot)
            row = ()
        self.rows[slot] = row

    def _end_turn(self) -> None:
        pile = self.piles[self.turn]
        if drawn := pile[: max(0, HAND_SIZE - len(self.hand))]:
            self.hands[self.turn] = in_order(self.hand + drawn)
            self.piles[self.turn] = pile[len(drawn) :]
            self._emit("draw", drawn, secret=True)
        self.idle = 0 if self.laid else self.idle + 1
        self.laid = self.moves = 0
        if self._is_stalled():
            self._finish("stall")
            return
        if self._is_jammed():
            lengths = [len(row) for row in self.rows]
            longest = lengths.index(max(lengths))
            self._emit("jam", self.rows[longest], longest)
            self.rows[longest] = ()
        self.turn = self.to_move = (self.turn + 1) % self.players

    def _is_stalled(self) -> bool:
        """Tells whether nobody has played a card for so long that the game ends."""
        return self.idle >= IDLE_ROUNDS_TO_END * self.players

    def _is_jammed(self) -> bool:
        """Tells whether the table is stuck, so that the longest row must leave the game."""
        is_idle = self.idle >= IDLE_ROUNDS_TO_JAM * self.players
        for row in self.rows:
            if not row or (not is_idle and row[-1].number > 1):
                return False
        return self.rules.jam == "clear"

    def _finish(self, kind: str) -> None:
        self.outcome = Outcome.best_of(self.scores())
        self._emit(kind)

    def _emit(
        self,
        kind: str,
        cards: Cards = (),
        row: int = -1,
        source: int = -1,
        *,
        seat: int | None = None,
        secret: bool = False,
    ) -> None:
        """Reports an event to all seats. If it is `secret`, only its own seat sees the cards."""
        if self._records_events:
            seat = self.turn if seat is None else seat
            event = _event(kind, seat, () if secret else cards, len(cards), row, source)
            self._add_event(event, cards, (seat,) if secret else ())

    def _legal_actions(self) -> list[Action]:
        return legality.legal_actions(self)

    def _read(self, words: list[str]) -> Action:
        return read_action(words)

    def _check(self, action: Action) -> None:
        legality.check(self, action)

    def _view(self, seat: int | None, events: tuple[Event, ...]) -> PrimoView:
        others = [hand for owner, hand in enumerate(self.hands) if owner != seat]
        return PrimoView(
            seat=seat,
            players=self.players,
            rules=self.rules,
            turn=self.turn,
            to_move=self.to_move,
            outcome=self.outcome,
            events=cast(tuple[PrimoEvent, ...], events),
            rows=tuple(self.rows),
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            pile_sizes=tuple(map(len, self.piles)),
            unseen=_sorted_by_counting([*others, *self.piles, self.undealt]),
            laid=self.laid,
            moves=self.moves,
            idle=self.idle,
        )

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.rules, self.rows, self.hands, self.piles, self.undealt
