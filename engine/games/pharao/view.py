"""The view that one seat has of a game of Oh, Pharao!"""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from cardhall.engine.core.action import Action
from cardhall.engine.core.diagram import spread
from cardhall.engine.core.protocol import Outcome, View
from cardhall.engine.core.state import State
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.actions import Offer
from cardhall.engine.games.pharao.cards import Card, Counts, count_cards, write_cards
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.memory import Memory, recall
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import HAND_SIZE, SITES, PharaoRules

if TYPE_CHECKING:
    from cardhall.engine.games.pharao.sampling import WorldMaker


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
        """Returns the viewer's hand as counts by card."""
        return count_cards(self.hand)

    @property
    def known_hands(self) -> tuple[tuple[Card, ...], ...]:
        """Lists for each seat the cards that the viewer knows to be in its hand."""
        certain = self._memory.clues.certain()
        return tuple(
            self.hand if seat == self.seat else tuple(sorted(certain.get(seat, ())))
            for seat in range(self.players)
        )

    def to_json(self) -> dict[str, Any]:
        data = super().to_json()
        # A pyramid's notation does not show its base if only jokers are left.
        if self.phase == "repair":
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
        memory = recall(self.seat, self.events, self.hand_sizes)
        # A game that starts from this position has no event for the offer.
        if isinstance(self.pending, Offer):
            memory = memory.copy()
            memory.show(self.turn, self.pending.cards)
        return memory

    @cached_property
    def _world_maker(self) -> "WorldMaker":
        # The import is here because sampling imports the state, which imports this module.
        from cardhall.engine.games.pharao.sampling import WorldMaker  # noqa: PLC0415

        return WorldMaker(self, self._memory)

    def _legal_actions(self) -> list[Action]:
        return legality.legal_actions(self)

    def _check(self, action: Action) -> None:
        legality.check(self, action)

    def _sample(self, rng: Random) -> State:
        return self._world_maker.sample(rng)


def forced_answer(view: PharaoView) -> Action | None:
    """Returns the viewer's only legal action, or None if there is a choice."""
    if view.phase == "act" and len(view.hand) > HAND_SIZE:
        return None  # there are discards to choose from, and perhaps a million builds to list
    actions = view.legal_actions()
    return actions[0] if len(actions) == 1 else None


def ending(view: PharaoView) -> str:
    """Names how a game ended, by whether the final scoring changed the winners."""
    before = list(view.scores)
    for event in view.events:
        if event.kind == "final":
            before[event.seat] -= event.value
    overturned = Outcome.best_of(before).winners != Outcome.best_of(view.scores).winners
    return "final scoring decided" if overturned else "leader held on"


def columns(view: PharaoView) -> dict[str, int | str]:
    """Describes the view of the seat to move in plain values."""
    scores, own = list(view.scores), dict(zip(SITES, view.pyramids[view.to_move], strict=True))
    values: dict[str, int | str] = {
        "phase": view.phase,
        "overseer": view.overseer,
        "deck_size": view.deck_size,
        "display": write_cards(view.display),
        "points": scores.pop(view.to_move),
        "most_other_points": max(scores),
        # Without its site in front, a spreadsheet would take the pyramid 22/3 for a date.
        "pyramids": " | ".join(f"{site} {pyramid}" for site, pyramid in own.items() if pyramid),
    }
    for site, pyramid in own.items():
        values[f"levels_{site}"] = pyramid.levels if pyramid else 0
        values[f"points_{site}"] = pyramid.points if pyramid else 0
    return values
