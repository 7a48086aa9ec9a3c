"""All that a game tells those at its table. It is plain data, with no hidden card in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, Record, View
from cardhall.engine.core.messages import Message
from cardhall.engine.core.protocol import Event
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.match import Match


@dataclass(frozen=True)
class Viewer:
    """Whose eyes a connection has."""

    seat: int | None = None
    sees_all: bool = False
    """For a replay with open cards, or a table of bots."""


SPECTATOR = Viewer()


@dataclass(frozen=True)
class Allowed:
    """What the viewer may do now."""

    act: bool = False
    hint: bool = False
    undo: bool = False
    undo_is_free: bool = False
    """Whether an undo leaves the mark `assisted` as it is."""
    redo: bool = False
    peek: bool = False
    """Whether it may ask to see another seat's decisions, for the mark `assisted`."""


@dataclass(frozen=True)
class Takeover:
    """A bot has failed, and `greedy` plays its seat."""

    seat: int
    kind: str
    summary: str


@dataclass(frozen=True)
class Update:
    """The game after its latest change, as one viewer may see it."""

    viewer: Viewer
    players: tuple[str, ...]
    view: View
    log: tuple[tuple[Event, ...], ...]
    """The events of each action so far."""
    turns: tuple[int, ...]
    """Whose turn it was, for each of those actions."""
    hands: Mapping[int, tuple[Any, ...]]
    """By seat, those that the viewer sees."""
    face_down: Mapping[int | None, tuple[Any, ...]]
    """As in `State.face_down`, for a viewer who sees all."""
    deal: int | None
    """None while the number would give the hands away."""
    allowed: Allowed = Allowed()
    people: tuple[int, ...] = ()
    waits_for: int | None = None
    """The person who must decide now."""
    trusting: bool = False
    """Whether the people at one keyboard do without hand-overs."""
    match: Match = field(default_factory=Match)
    kind: Kind = Kind.CUSTOM
    rated: bool = False
    """Whether the game's end will decide a rated result. Help then concedes the game."""
    conceded: bool = False
    """Whether the game was rated, and already counts as a loss."""
    why_casual: Message | None = None
    """Why a game that was rated is casual now that it is continued."""
    assisted: bool = False
    takeovers: tuple[Takeover, ...] = ()
    record: Record | None = None
    """Only once the game is over, when nothing is secret any more."""

    @property
    def step(self) -> int:
        """The number of actions so far. A request names the step that it answers."""
        return len(self.log)


@dataclass(frozen=True)
class DecisionPoint:
    """One moment of the game, as the seat that had to decide saw it."""

    step: int
    view: View
    played: Action | None
    bot: BotSpec | None
