"""The connections of the people who share one screen, and whose cards that screen may show."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Self

from cardhall.tui.live.connection import LiveConnection
from cardhall.tui.live.updates import SPECTATOR, Update, Viewer


class Keyboard:
    """A connection for each person at one screen, of which one is in use at a time.

    While the keyboard passes between people, a spectator's connection is in use, so that the screen
    shows nobody's hand.
    """

    def __init__(self, *connections: LiveConnection) -> None:
        self._connections = {connection.viewer: connection for connection in connections}
        self.connection = connections[-1]
        """The connection of whoever has the keyboard now."""

    @classmethod
    def shared_by(cls, people: Sequence[int], connect: Callable[[Viewer], LiveConnection]) -> Self:
        """Connects the people in these seats. With no people, the screen sees every bot's hand."""
        viewers = [Viewer(seat) for seat in people] or [Viewer(0, sees_all=True)]
        if len(people) > 1:
            viewers.append(SPECTATOR)
        return cls(*map(connect, viewers))

    async def receive(self) -> Update:
        """Waits for the next update, and hides the hand if its owner must give up the keyboard."""
        await asyncio.gather(*(connection.receive() for connection in self._connections.values()))
        if SPECTATOR in self._connections and not self._keeps_keyboard(self.connection.latest):
            self.connection = self._connections[SPECTATOR]
        return self.connection.latest

    def catch_up(self) -> Update:
        """Skips to the newest update, after a change such as an undo that needs no hand-over."""
        for connection in self._connections.values():
            connection.catch_up()
        return self.connection.latest

    def hand_over(self) -> Update:
        """Gives the keyboard to the person who must decide, and returns their latest update."""
        if (seat := self.connection.latest.waits_for) is not None:
            self.connection = self._connections[Viewer(seat)]
        return self.connection.latest

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()

    def _keeps_keyboard(self, update: Update) -> bool:
        """Tells whether the viewer's hand stays on screen.

        It does while a bot answers a question in the viewer's own turn.
        """
        view = update.view
        if update.trusting:
            return update.waits_for in (None, view.seat)
        return view.seat == (view.to_move if view.to_move in update.people else view.turn)
