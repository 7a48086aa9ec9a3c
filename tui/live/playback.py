"""A game's record that can be moved to any action, and shows each viewer only what they may see."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, Record
from cardhall.engine.core.protocol import Event
from cardhall.tui.live.connection import Connection
from cardhall.tui.live.updates import Allowed, DecisionPoint, Update, Viewer


@dataclass(frozen=True)
class Step:
    """One action that was taken, with its events as a spectator and as each seat saw them."""

    turn: int
    seat: int
    action: Action
    public: tuple[Event, ...]
    by_seat: tuple[tuple[Event, ...], ...]

    def events(self, viewer: Viewer) -> tuple[Event, ...]:
        """Returns the action's events as a viewer saw them.

        A viewer who sees all gets the version of each event that shows the most cards.
        """
        if viewer.sees_all:
            versions = zip(*self.by_seat, strict=True)
            return tuple(max(copies, key=lambda event: len(event.cards)) for copies in versions)
        return self.public if viewer.seat is None else self.by_seat[viewer.seat]


class Playback:
    """A position in a record, with the connections that watch it.

    Replays use this class as it is. Live games, lessons and puzzles subclass it to let a viewer
    act.
    """

    def __init__(self, record: Record, bots: Mapping[int, BotSpec] | None = None) -> None:
        """Starts at the deal of a record that has already been checked.

        `bots` has the bots that played, by seat, as far as they are known.
        """
        self.record, self.bots = record, bots or {}
        self.state = record.opening()
        self.steps: list[Step] = []
        self._connections: list[Connection] = []

    def connect(self, viewer: Viewer) -> Connection:
        self._connections.append(connection := Connection(self, self._update_for(viewer)))
        return connection

    def go_to(self, step: int) -> None:
        self._move_to(step)
        self._publish()

    def take(self, action: Action) -> None:
        """Applies `action` at the current step, and drops whatever the record had from there on."""
        self._append(action)
        self._publish()

    # Requests from connections

    def act(self, viewer: Viewer, step: int, action: Action) -> bool:
        if step != len(self.steps) or not self._allowed(viewer).act:
            return False
        self.take(self.state.parse(str(action)))
        return True

    def decision(self, viewer: Viewer, step: int) -> DecisionPoint | None:
        actions = self.record.actions
        last = len(actions) - 1 if self.record.outcome and actions else len(actions)
        step = max(0, min(step, last))
        state = self.record.state_at(step)
        played = state.parse(actions[step]) if step < len(actions) else None
        return DecisionPoint(step, state.view(state.to_move), played, self.bots.get(state.to_move))

    def disconnect(self, connection: Connection) -> None:
        self._connections.remove(connection)

    def _allowed(self, viewer: Viewer) -> Allowed:
        """Returns what a viewer may do now. In a replay that is nothing."""
        return Allowed()

    def _append(self, action: Action) -> None:
        self.record.actions[len(self.steps) :] = [str(action)]
        self._move_to(len(self.record.actions))
        self.record.outcome = self.state.outcome

    def _move_to(self, step: int) -> None:
        if step < len(self.steps):
            self.state, self.steps = self.record.opening(), []
        for notation in self.record.actions[len(self.steps) : step]:
            turn, seat, action = self.state.turn, self.state.to_move, self.state.parse(notation)
            public = tuple(self.state.apply(action))
            histories = (
                self.state.view(viewing_seat).events for viewing_seat in range(self.state.players)
            )
            by_seat = tuple(events[len(events) - len(public) :] for events in histories)
            self.steps.append(Step(turn, seat, action, public, by_seat))

    def _publish(self) -> None:
        """Sends every connection an update for its own viewer."""
        for connection in self._connections:
            connection.send(self._update_for(connection.viewer))

    def _update_for(self, viewer: Viewer) -> Update:
        state = self.state
        shown = [seat for seat in range(state.players) if viewer.sees_all or seat == viewer.seat]
        return Update(
            viewer=viewer,
            players=tuple(self.record.players),
            view=state.view(viewer.seat),
            log=tuple(step.events(viewer) for step in self.steps),
            turns=tuple(step.turn for step in self.steps),
            hands={seat: state.view(seat).hand for seat in shown},
            face_down=state.face_down() if viewer.sees_all else {},
            deal=self.record.seed,
            allowed=self._allowed(viewer),
        )
