"""The only link between a screen and a game. Updates come in over it, and requests go out."""

import asyncio
from typing import Protocol

from cardhall.ai.analysis.judge import MoveReview
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, BadInput
from cardhall.tui.live.updates import DecisionPoint, Update, Viewer

MAX_BACKLOG = 40
"""The most updates that may wait for one screen.

Beyond that the oldest is dropped. The log stays complete, since every update has all of it.
"""


class Source(Protocol):
    """The methods that a connection calls on its game, which checks what the viewer may do."""

    def act(self, viewer: Viewer, step: int, action: Action) -> bool: ...
    def decision(self, viewer: Viewer, step: int) -> DecisionPoint | None: ...
    def disconnect(self, connection: "Connection") -> None: ...


class LiveSource(Source, Protocol):
    """The further methods that a connection calls on a game that is being played."""

    def undo(self, viewer: Viewer, step: int) -> None: ...
    def redo(self, viewer: Viewer, step: int) -> None: ...
    def trust(self) -> None: ...
    async def hint(self, viewer: Viewer, coach: BotSpec) -> tuple[Action, ...]: ...
    def closing(self, viewer: Viewer, action: Action) -> Moment | None: ...
    async def objection(self, coach: BotSpec, moment: Moment) -> MoveReview | None: ...

    async def saving_problem(self) -> BadInput | None: ...


class Connection:
    """One viewer's link to a game, with a queue of the updates that the game has sent.

    An action names the step that it answers, and is ignored if the game has moved on.
    """

    def __init__(self, source: Source, first: Update) -> None:
        self._source = source
        self.viewer = first.viewer
        self.latest = first
        """The last update that was received."""
        self._updates: asyncio.Queue[Update | Exception] = asyncio.Queue()
        self._wants_more = asyncio.Event()

    # Called by the screen

    async def receive(self) -> Update:
        """Waits for the next update, and returns it.

        At a local table, no bot acts until every connection is waiting here.
        """
        if self._updates.empty():
            self._wants_more.set()
        return self._received(await self._updates.get())

    @property
    def backlog(self) -> int:
        """The number of updates that the game has sent and the screen has not yet received."""
        return self._updates.qsize()

    def catch_up(self) -> Update:
        """Skips all updates that are waiting, and returns the newest one."""
        while not self._updates.empty():
            self._received(self._updates.get_nowait())
        return self.latest

    def act(self, step: int, action: Action) -> bool:
        """Asks the game to take an action at `step`, and tells whether it was taken."""
        return self._source.act(self.viewer, step, action)

    def decision(self, step: int) -> DecisionPoint | None:
        """Returns the decision at `step`, or the nearest one if the game has no such step.

        The result is None if the viewer may not see that seat's cards.
        """
        return self._source.decision(self.viewer, step)

    def close(self) -> None:
        self._wants_more.set()
        self._source.disconnect(self)

    # Called by the game

    def send(self, update: Update | Exception) -> None:
        """Queues an update for the screen.

        An exception is raised where it is received, so that no game stops silently.
        """
        self._wants_more.clear()
        if self.backlog >= MAX_BACKLOG:
            self._updates.get_nowait()
        self._updates.put_nowait(update)

    async def caught_up(self) -> None:
        """Waits until the screen has received every update and asks for the next, or has closed."""
        await self._wants_more.wait()

    def _received(self, update: Update | Exception) -> Update:
        if isinstance(update, Exception):
            raise update
        self.latest = update
        return update


class LiveConnection(Connection):
    """A connection to a game that is being played, which adds undo, hints and the save's status."""

    _source: LiveSource

    def undo(self, step: int) -> None:
        self._source.undo(self.viewer, step)

    def redo(self, step: int) -> None:
        self._source.redo(self.viewer, step)

    def trust(self) -> None:
        """Tells the game that the people at this keyboard may see each other's hands."""
        self._source.trust()

    async def hint(self, coach: BotSpec) -> tuple[Action, ...]:
        """Returns the actions that the coach would take in this seat.

        Marks the game as assisted. Raises BotFailed if the coach fails.
        """
        return await self._source.hint(self.viewer, coach)

    def closing(self, action: Action) -> Moment | None:
        """Returns the decision that `action` would complete, or None if the turn would go on."""
        return self._source.closing(self.viewer, action)

    async def objection(self, coach: BotSpec, moment: Moment) -> MoveReview | None:
        """Returns the coach's objection to a decision, or None if it has none.

        Marks the game as assisted. Raises BotFailed if the coach fails.
        """
        return await self._source.objection(coach, moment)

    async def saving_problem(self) -> BadInput | None:
        """Waits for the game's latest save, and returns the reason if it failed."""
        return await self._source.saving_problem()
