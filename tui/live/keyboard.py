"""Everyone at one screen: a connection for each person, and whose cards the screen may show."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Self

from cardhall.tui.live.connection import LiveConnection
from cardhall.tui.live.updates import SPECTATOR, Update, Viewer


class Keyboard:
    """Between the turns of several people, the screen gets a spectator's updates."""

    def __init__(self, *connections: LiveConnection) -> None:
        self._connections = {connection.viewer: connection for connection in connections}
        self.connection = connections[-1]
        """Of whoever has the keyboard."""

    @classmethod
    def shared_by(cls, people: Sequence[int], connect: Callable[[Viewer], LiveConnection]) -> Self:
        viewers = [Viewer(seat) for seat in people] or [Viewer(0, sees_all=True)]
        if len(people) > 1:
            viewers.append(SPECTATOR)
        return cls(*map(connect, viewers))

    async def receive(self) -> Update:
        await asyncio.gather(*(connection.receive() for connection in self._connections.values()))
        if SPECTATOR in self._connections and not self._keeps_keyboard(self.connection.latest):
            self.connection = self._connections[SPECTATOR]
        return self.connection.latest

    def catch_up(self) -> Update:
        """After a change that leaves the keyboard where it is, such as an undo."""
        for connection in self._connections.values():
            connection.catch_up()
        return self.connection.latest

    def hand_over(self) -> Update:
        """Gives the keyboard to the person who must decide, and to nobody else."""
        if (seat := self.connection.latest.waits_for) is not None:
            self.connection = self._connections[Viewer(seat)]
        return self.connection.latest

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()

    def _keeps_keyboard(self, update: Update) -> bool:
        """A person keeps the keyboard while a bot answers in their turn."""
        view = update.view
        if update.trusting:
            return update.waits_for in (None, view.seat)
        return view.seat == (view.to_move if view.to_move in update.people else view.turn)
