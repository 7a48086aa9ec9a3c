"""The view that one seat has of a game of Primo."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from cardhall.engine.core.action import Action
from cardhall.engine.core.diagram import spread
from cardhall.engine.core.notation import to_json
from cardhall.engine.core.protocol import View
from cardhall.engine.core.state import State
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.cards import Card, Row, write_cards
from cardhall.engine.games.primo.events import PrimoEvent
from cardhall.engine.games.primo.memory import HAND, Memory, Place, recall
from cardhall.engine.games.primo.rules import SLOTS, PrimoRules

if TYPE_CHECKING:
    from cardhall.engine.games.primo.sampling import WorldMaker


@dataclass(frozen=True)
class PrimoView(View):
    game = "primo"

    rules: PrimoRules
    events: tuple[PrimoEvent, ...]
    rows: tuple[Row, ...]
    hand: tuple[Card, ...]
    pile_sizes: tuple[int, ...]
    unseen: tuple[Card, ...]
    laid: int
    moves: int
    idle: int

    @property
    def pile_size(self) -> int:
        return 0 if self.seat is None else self.pile_sizes[self.seat]

    @property
    def known_hands(self) -> tuple[tuple[Card, ...], ...]:
        """Lists for each seat the cards that the viewer knows to be in its hand."""
        certain = self._certain
        return tuple(
            self.hand if seat == self.seat else tuple(sorted(certain.get((seat, HAND), ())))
            for seat in range(self.players)
        )

    @property
    def known_piles(self) -> tuple[tuple[Card | None, ...], ...]:
        """Lists each seat's pile from the top, with None for a card that the viewer cannot know."""
        piles: list[list[Card | None]] = [[None] * size for size in self.pile_sizes]
        for (seat, depth), cards in self._certain.items():
            if 0 <= depth < len(piles[seat]):
                piles[seat][depth] = cards[0]
        return tuple(map(tuple, piles))

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "pile_size": self.pile_size,
            "known_piles": to_json(self.known_piles),
        }

    def _draw_table(self) -> dict[str, str]:
        rows = {f"row {slot}": spread(row) for slot, row in zip(SLOTS, self.rows, strict=True)}
        return rows | {"turn": f"laid {self.laid}, moves {self.moves}, idle {self.idle}"}

    def _draw_seat(self, seat: int) -> dict[str, str]:
        return {"pile": str(self.pile_sizes[seat])}

    @cached_property
    def _certain(self) -> dict[Place, list[Card]]:
        return self._memory().certain()

    def _memory(self) -> Memory:
        return recall(self.seat, self.events, self.hand_sizes, self.pile_sizes)

    @cached_property
    def _world_maker(self) -> "WorldMaker":
        # The import is here because sampling imports the state, which imports this module.
        from cardhall.engine.games.primo.sampling import WorldMaker  # noqa: PLC0415

        return WorldMaker(self, self._memory().clues())

    def _legal_actions(self) -> list[Action]:
        return legality.legal_actions(self)

    def _check(self, action: Action) -> None:
        legality.check(self, action)

    def _sample(self, rng: Random) -> State:
        return self._world_maker.sample(rng)


def forced_answer(view: PrimoView) -> Action | None:
    """Returns the viewer's only legal action, or None if there is a choice."""
    actions = view.legal_actions()
    return actions[0] if len(actions) == 1 else None


def ending(view: PrimoView) -> str:
    """Names how a game ended: a player got rid of all cards, or nobody played any more."""
    return "went out" if view.events[-1].kind == "out" else "stalled"


def columns(view: PrimoView) -> dict[str, int | str]:
    """Describes the view of the seat to move in plain values."""
    left = [hand + pile for hand, pile in zip(view.hand_sizes, view.pile_sizes, strict=True)]
    return {
        "cards_left": left.pop(view.to_move),
        "fewest_other_cards": min(left),
        "rows": " | ".join(map(write_cards, view.rows)),
        "empty_slots": view.rows.count(()),
        "laid": view.laid,
        "moves": view.moves,
    }
