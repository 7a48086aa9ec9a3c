"""What every game offers. Bots, tournaments and screens are written against this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self

from cardhall.engine.core import notation
from cardhall.engine.core.action import Action
from cardhall.engine.core.diagram import labelled_lines, spread
from cardhall.engine.core.errors import BadInput, Refused
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.options import Rules

if TYPE_CHECKING:
    from cardhall.engine.core.state import State


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. Where its cards were hidden, only their `count` is left."""

    kind: str
    seat: int
    cards: tuple[Any, ...] = ()
    count: int = 0

    def to_json(self) -> dict[str, Any]:
        return {"format": notation.FORMAT, **notation.fields_to_json(self)}


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    @classmethod
    def best_of(cls, scores: Sequence[int]) -> Self:
        best = max(scores)
        return cls(tuple(seat for seat, score in enumerate(scores) if score == best), tuple(scores))

    def to_json(self) -> dict[str, list[int]]:
        return {"winners": list(self.winners), "scores": list(self.scores)}

    def share(self, seat: int) -> float:
        """The part of the win that goes to `seat`."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


@dataclass(frozen=True)
class View(ABC):
    """What one seat, or a spectator, knows. It holds no reference to the state or its seed."""

    game: ClassVar[str]

    seat: int | None
    """None for a spectator, who sees no hand."""
    players: int
    rules: Rules
    turn: int
    to_move: int
    outcome: Outcome | None
    events: tuple[Event, ...]
    hand: tuple[Any, ...]
    hand_sizes: tuple[int, ...]
    unseen: tuple[Any, ...]

    @property
    def known_hands(self) -> tuple[tuple[Any, ...], ...]:
        """By seat, the cards that are certainly in that hand. A game may remember more."""
        return tuple(self.hand if seat == self.seat else () for seat in range(self.players))

    @property
    def is_to_move(self) -> bool:
        return self.outcome is None and self.seat == self.to_move

    def legal_actions(self) -> list[Action]:
        return list(self._legal_actions()) if self.is_to_move else []

    def some_actions(self, enough: int) -> list[Action]:
        """The legal actions. A game may cut a kind short, after `enough` of it, to save time."""
        return self.legal_actions()

    def check(self, action: Action) -> None:
        """Raises IllegalAction, with the reason, unless this seat may take `action` now."""
        if not self.is_to_move:
            raise (Refused.GAME_OVER if self.outcome else Refused.NOT_YOUR_TURN).refusal()
        self._check(action)

    def to_json(self) -> dict[str, Any]:
        """All that it knows, in the notation. The legal actions can be too many to include."""
        known = {"known_hands": notation.to_json(self.known_hands)}
        return (
            {"format": notation.FORMAT, "game": self.game} | notation.fields_to_json(self) | known
        )

    def sample(self, rng: Random) -> "State":
        """A full state that agrees with this view. Its other seats remember nothing."""
        state = self._sample(rng)
        state._histories = {self.seat: self.events}
        return state

    def __str__(self) -> str:
        return self._draw(self.known_hands, {})

    def __getstate__(self) -> dict[str, Any]:
        """Without what it has cached, which may be compiled and cannot be pickled."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def _draw(
        self, hands: Sequence[Sequence[object]], face_down: Mapping[int | None, Sequence[object]]
    ) -> str:
        """Draws the position as text, with these hands by seat, and with `State.face_down`."""
        lines = list(self._draw_table().items())
        if None in face_down:
            lines.append(("face down", spread(face_down[None])))
        for seat, hand in enumerate(hands):
            unknown = ["?"] * (self.hand_sizes[seat] - len(hand))
            lines.append((f"seat {seat}", spread([*hand, *unknown])))
            lines += [(f"  {label}", text) for label, text in self._draw_seat(seat).items()]
            if seat in face_down:
                lines.append(("  face down", spread(face_down[seat])))
        return labelled_lines(self._draw_heading(), lines)

    def _draw_heading(self) -> str:
        if self.outcome:
            winners = " and ".join(f"seat {seat}" for seat in self.outcome.winners)
            return f"{self.game}: won by {winners}, with scores {spread(self.outcome.scores)}"
        out_of_turn = "" if self.to_move == self.turn else f", in the turn of seat {self.turn}"
        return f"{self.game}: seat {self.to_move} to move{out_of_turn}"

    def _draw_table(self) -> dict[str, str]:
        """The lines of its diagram, by label. By default they are the game's own fields."""
        common = {each.name for each in fields(View)}
        return {
            name: spread(value) if isinstance(value, list) else str(value)
            for name, value in notation.fields_to_json(self).items()
            if name not in common
        }

    def _draw_seat(self, seat: int) -> dict[str, str]:
        """The lines under a seat's hand."""
        return {}

    @abstractmethod
    def _legal_actions(self) -> Sequence[Action]: ...

    @abstractmethod
    def _check(self, action: Action) -> None: ...

    @abstractmethod
    def _sample(self, rng: Random) -> "State": ...


@dataclass(frozen=True)
class Game:
    """A game's entry in the registry."""

    name: str
    title: str
    seats: range
    usual_seats: int
    deal: Callable[[int, int, Any], "State"]
    read_position: Callable[[Fields, int, Any], "State"]
    rules: type[Rules] = Rules
    reveals: Callable[[Event], bool] = lambda event: True
    """Whether an event brings something hidden to light, so that taking it back would help."""
    forced_answer: Callable[[Any], Action | None] = lambda view: None
    """The only action of a seat that has no choice, such as the end of a turn."""
    ending: Callable[[Any], str] = lambda view: "finished"
    """A word for how a game ended, from a view of its end. Studies count these."""

    def check_seats(self, seats: object) -> None:
        if type(seats) is not int or seats not in self.seats:
            raise BadInput(
                "{game} takes {fewest} to {most} seats, not {seats!r}.",
                game=self.title,
                fewest=self.seats[0],
                most=self.seats[-1],
                seats=seats,
            )
