"""The plain data that a game sends to its viewers.

None of it has a card that is hidden from them.
"""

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
    """The point of view of a connection: one seat's, or a spectator's if the seat is None."""

    seat: int | None = None
    sees_all: bool = False
    """Whether every card is shown, as in a replay with open cards or at a table of only bots."""


SPECTATOR = Viewer()


@dataclass(frozen=True)
class Allowed:
    """The things that a viewer may do at this moment."""

    act: bool = False
    hint: bool = False
    undo: bool = False
    undo_is_free: bool = False
    """Whether an undo is possible without newly marking the game as assisted."""
    redo: bool = False


@dataclass(frozen=True)
class Takeover:
    """The news that a bot has failed, and that `greedy` plays its seat from now on."""

    seat: int
    kind: str
    """How the bot failed: `exception`, `illegal`, `exit` or `timeout`."""
    summary: str
    """The last line of the bot's error message."""


@dataclass(frozen=True)
class Update:
    """The game after its latest change, as one viewer may see it."""

    viewer: Viewer
    players: tuple[str, ...]
    view: View
    log: tuple[tuple[Event, ...], ...]
    """The events of each action so far, as the viewer saw them."""
    turns: tuple[int, ...]
    """For each action in the log, the seat whose turn it was."""
    hands: Mapping[int, tuple[Any, ...]]
    """The hands that the viewer may see, by seat."""
    face_down: Mapping[int | None, tuple[Any, ...]]
    """The face-down cards by seat, with the deck under None.

    It is empty unless the viewer sees all.
    """
    deal: int | None
    """The deal's number, or None while it must stay secret because it would give the hands away."""
    allowed: Allowed = Allowed()
    people: tuple[int, ...] = ()
    """The seats in which people sit, and not bots."""
    waits_for: int | None = None
    """The seat of the person who must decide now, or None if no person must."""
    trusting: bool = False
    """Whether the people at one keyboard see each other's hands, and so need no hand-overs."""
    match: Match = field(default_factory=Match)
    kind: Kind = Kind.CUSTOM
    rated: bool = False
    """Whether the result will change the player's rating. Taking help then counts as a loss."""
    conceded: bool = False
    """Whether the game was rated, and already counts as a loss."""
    why_casual: Message | None = None
    """The reason why a saved game that was rated goes on as a casual one, if it does."""
    assisted: bool = False
    takeovers: tuple[Takeover, ...] = ()
    stand_in_steps: frozenset[int] = frozenset()
    """The indexes of the actions that a bot took in another player's place."""
    record: Record | None = None
    """The game's whole record. It is None until the game is over and nothing is secret any more."""

    @property
    def step(self) -> int:
        """The number of actions so far. A request to the game names the step that it answers."""
        return len(self.log)


@dataclass(frozen=True)
class DecisionPoint:
    """One moment of a game, as the seat that had to decide saw it."""

    step: int
    view: View
    played: Action | None
    """The action that was taken, or None if the decision is still open."""
    bot: BotSpec | None
    """The bot that had to decide, or None if it was a person or the bot is not known."""
