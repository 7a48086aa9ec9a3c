"""The interface that every game offers to bots, tournaments and screens."""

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
    """Something that happened in a game, as one viewer saw it.

    If the viewer could not see the event's cards, `cards` is empty and only `count` is set.
    """

    kind: str
    seat: int
    cards: tuple[Any, ...] = ()
    count: int = 0

    def to_json(self) -> dict[str, Any]:
        return {"format": notation.FORMAT, **notation.fields_to_json(self)}


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of a finished game: the winning seats, and each seat's score."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]

    @classmethod
    def best_of(cls, scores: Sequence[int]) -> Self:
        """Makes the outcome in which all seats with the highest score win."""
        best = max(scores)
        return cls(tuple(seat for seat, score in enumerate(scores) if score == best), tuple(scores))

    def to_json(self) -> dict[str, list[int]]:
        return {"winners": list(self.winners), "scores": list(self.scores)}

    def share(self, seat: int) -> float:
        """Returns a seat's share of the win: 1 divided by the number of winners, or else 0."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


@dataclass(frozen=True)
class View(ABC):
    """All that one seat, or a spectator, knows. It holds no reference to the state or its seed."""

    game: ClassVar[str]

    seat: int | None
    """The seat whose view this is, or None for a spectator, who sees no hand."""
    players: int
    rules: Rules
    turn: int
    """The seat whose turn it is."""
    to_move: int
    """The seat that must decide now. It differs from `turn` while a seat answers out of turn."""
    outcome: Outcome | None
    events: tuple[Event, ...]
    hand: tuple[Any, ...]
    hand_sizes: tuple[int, ...]
    unseen: tuple[Any, ...]
    """All cards that the viewer cannot see, sorted."""

    @property
    def known_hands(self) -> tuple[tuple[Any, ...], ...]:
        """Lists for each seat the cards that the viewer knows to be in its hand.

        By default that is only the viewer's own hand. A game may remember more.
        """
        return tuple(self.hand if seat == self.seat else () for seat in range(self.players))

    @property
    def is_to_move(self) -> bool:
        return self.outcome is None and self.seat == self.to_move

    def legal_actions(self) -> list[Action]:
        return list(self._legal_actions()) if self.is_to_move else []

    def some_actions(self, enough: int) -> list[Action]:
        """Lists the legal actions, but may cut a very numerous kind off after `enough` of it."""
        return self.legal_actions()

    def check(self, action: Action) -> None:
        """Raises IllegalAction, with the reason, unless this seat may take `action` now."""
        if not self.is_to_move:
            raise (Refused.GAME_OVER if self.outcome else Refused.NOT_YOUR_TURN).refusal()
        self._check(action)

    def to_json(self) -> dict[str, Any]:
        """Returns the view as JSON-ready data, without the legal actions, which can be many."""
        known = {"known_hands": notation.to_json(self.known_hands)}
        return (
            {"format": notation.FORMAT, "game": self.game} | notation.fields_to_json(self) | known
        )

    def sample(self, rng: Random) -> "State":
        """Returns a full state that agrees with this view, with the hidden cards dealt at random.

        In that state, the other seats have no history of events.
        """
        state = self._sample(rng)
        state._histories = {self.seat: self.events}
        return state

    def __str__(self) -> str:
        return self._draw(self.known_hands, {})

    def __getstate__(self) -> dict[str, Any]:
        """Pickles only the fields, since cached helpers may be compiled and unpicklable."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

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
        """Returns the diagram's lines for the table, by label: by default the game's own fields."""
        common = {field.name for field in fields(View)}
        return {
            name: spread(value) if isinstance(value, list) else str(value)
            for name, value in notation.fields_to_json(self).items()
            if name not in common
        }

    def _draw_seat(self, seat: int) -> dict[str, str]:
        """Returns the diagram's lines that go under a seat's hand, by label."""
        return {}

    @abstractmethod
    def _legal_actions(self) -> Sequence[Action]: ...

    @abstractmethod
    def _check(self, action: Action) -> None: ...

    @abstractmethod
    def _sample(self, rng: Random) -> "State": ...


@dataclass(frozen=True)
class Game:
    """The description of one game in the registry: its name, its seats and how it is set up."""

    name: str
    title: str
    seats: range
    """The numbers of players that the game allows."""
    usual_seats: int
    deal: Callable[[int, int, Any], "State"]
    """The function that deals a new game from a number of players, a seed and the rules."""
    read_position: Callable[[Fields, int, Any], "State"]
    rules: type[Rules] = Rules
    lowest_score: int = 0
    """The worst score that a seat can end with. A tournament counts it for a forfeit."""
    reveals: Callable[[Event], bool] = lambda event: True
    """A function that tells whether an event reveals hidden information, such as a drawn card.
    Undoing such an event would give a player an advantage."""
    forced_answer: Callable[[Any], Action | None] = lambda view: None
    """A function that returns a view's only legal action, or None if the player has a choice."""
    open_answers: frozenset[str] = frozenset()
    """The kinds of answer of which every seat can see when they are forced. Nobody is asked for
    one of those, even at a table where skipping another question would give a hand away."""
    ending: Callable[[Any], str] = lambda view: "finished"
    """A function that names how a game ended, given a view of its end. Studies count the names."""
    columns: Callable[[Any], dict[str, int | str]] = lambda view: {}
    """A function that describes a seat's view in plain values, for a table of decisions."""

    def check_seats(self, seats: object) -> None:
        if type(seats) is not int or seats not in self.seats:
            raise BadInput(
                "{game} takes {fewest} to {most} seats, not {seats!r}.",
                game=self.title,
                fewest=self.seats[0],
                most=self.seats[-1],
                seats=seats,
            )
