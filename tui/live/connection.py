"""The only way from a screen to a game: updates come in, and requests go out."""

import asyncio
from typing import Protocol

from cardhall.ai.analysis.objection import Objection
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, BadInput
from cardhall.tui.live.updates import DecisionPoint, Update, Viewer

MAX_BACKLOG = 40
"""A screen that falls further behind misses the oldest updates. Each has the whole story."""


class Source(Protocol):
    """What a connection needs of a game. The game checks each request against the viewer."""

    def act(self, viewer: Viewer, step: int, action: Action) -> bool: ...
    def decision(self, viewer: Viewer, step: int, *, peek: bool) -> DecisionPoint | None: ...
    def disconnect(self, connection: "Connection") -> None: ...


class LiveSource(Source, Protocol):
    def undo(self, viewer: Viewer, step: int) -> None: ...
    def redo(self, viewer: Viewer, step: int) -> None: ...
    def trust(self) -> None: ...
    async def hint(self, viewer: Viewer, coach: BotSpec) -> tuple[Action, ...]: ...
    def closing(self, viewer: Viewer, action: Action) -> Moment | None: ...
    async def objection(self, coach: BotSpec, moment: Moment) -> Objection | None: ...

    async def saving_problem(self) -> BadInput | None: ...


class Connection:
    """Its viewer is fixed. A request for a step that has passed is ignored."""

    def __init__(self, source: Source, first: Update) -> None:
        self._source = source
        self.viewer = first.viewer
        self.latest = first
        """The last update that was received."""
        self._updates: asyncio.Queue[Update | Exception] = asyncio.Queue()
        self._wants_more = asyncio.Event()

    # For the screen

    async def receive(self) -> Update:
        """The next update. No bot's action is taken until every connection waits here."""
        if self._updates.empty():
            self._wants_more.set()
        return self._received(await self._updates.get())

    @property
    def backlog(self) -> int:
        """How many updates have come that are not yet received."""
        return self._updates.qsize()

    def catch_up(self) -> Update:
        """Passes over all updates that have come, and gives the last."""
        while not self._updates.empty():
            self._received(self._updates.get_nowait())
        return self.latest

    def act(self, step: int, action: Action) -> bool:
        """Returns whether the action was taken."""
        return self._source.act(self.viewer, step, action)

    def decision(self, step: int, *, peek: bool = False) -> DecisionPoint | None:
        """The one at `step`, or the nearest. None if it is another seat's secret."""
        return self._source.decision(self.viewer, step, peek=peek)

    def close(self) -> None:
        self._wants_more.set()
        self._source.disconnect(self)

    # For the game

    def send(self, update: Update | Exception) -> None:
        """An exception is raised where it is received, so that no game stops silently."""
        self._wants_more.clear()
        if self.backlog >= MAX_BACKLOG:
            self._updates.get_nowait()
        self._updates.put_nowait(update)

    async def caught_up(self) -> None:
        await self._wants_more.wait()

    def _received(self, update: Update | Exception) -> Update:
        if isinstance(update, Exception):
            raise update
        self.latest = update
        return update


class LiveConnection(Connection):
    """To a game that is being played."""

    _source: LiveSource

    def undo(self, step: int) -> None:
        self._source.undo(self.viewer, step)

    def redo(self, step: int) -> None:
        self._source.redo(self.viewer, step)

    def trust(self) -> None:
        """Says that the people at this keyboard need no hand-overs."""
        self._source.trust()

    async def hint(self, coach: BotSpec) -> tuple[Action, ...]:
        """What the coach would do in this seat. Raises BotFailed."""
        return await self._source.hint(self.viewer, coach)

    def closing(self, action: Action) -> Moment | None:
        """The decision that `action` would complete, if it would end the turn."""
        return self._source.closing(self.viewer, action)

    async def objection(self, coach: BotSpec, moment: Moment) -> Objection | None:
        """What the coach has against it. Marks the game as assisted. Raises BotFailed."""
        return await self._source.objection(coach, moment)

    async def saving_problem(self) -> BadInput | None:
        """Awaits the game's latest save, and returns the reason if it failed."""
        return await self._source.saving_problem()
