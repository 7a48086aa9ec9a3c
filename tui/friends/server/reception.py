"""Matches each incoming connection to a guest of the room, and runs an app for that guest."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from textual.app import App

from cardhall.engine import BadInput
from cardhall.tui.friends.room.member import Member
from cardhall.tui.friends.room.room import Room, Said
from cardhall.tui.friends.server.limits import CodeCheck, TokenBucket
from cardhall.tui.friends.server.terminal import Farewell, RemoteTerminal
from cardhall.tui.text.language import Reader

_ARRIVALS_A_SECOND, _ARRIVAL_BURST, _LONGEST_WAIT = 2, 20, 5
"""The rate limit on new connections, since starting an app holds up every screen for a moment."""


@dataclass
class Visit:
    """One guest's connection, from a browser or by ssh, for as long as it lasts."""

    token: str
    terminal: RemoteTerminal
    reader: Reader = field(default_factory=Reader)
    way_back: str = ""
    """The ssh command that returns to the same seat. It is empty for a browser."""
    by_touch: bool = False
    """Whether the guest's browser is operated with a finger."""
    guest: Member | None = None
    over: asyncio.Event = field(default_factory=asyncio.Event)


class Reception:
    """The part that the web and ssh servers share: it checks codes, and runs the guests' apps."""

    def __init__(
        self,
        room: Room,
        make_app: Callable[[Visit], App[None]],
        report: Callable[[Member, Exception], object],
    ) -> None:
        """Prepares to receive a room's guests.

        `report` is called when a guest's app has crashed.
        """
        self.room, self._make_app, self._report = room, make_app, report
        self._check = CodeCheck(lambda: room.code)
        self._arrivals = TokenBucket(_ARRIVALS_A_SECOND, _ARRIVAL_BURST)
        self._visits: dict[str, Visit] = {}
        self._closed = False
        room.listeners.append(self._room_changed)

    async def admits(self, address: str, code: str, token: str) -> bool:
        """Tells whether a connection has the right code.

        A known guest is not delayed by wrong codes that others have sent from the same address,
        and may use an earlier code. So may a removed guest, who is then told why they cannot enter.
        """
        if self.room.guest_with(token) or self.room.was_removed(token):
            return self.room.code_like(code) is not None
        return await self._check.admits(address, code)

    async def serve(self, visit: Visit) -> Farewell:
        """Runs the guest's app until the visit ends, and returns the reason for that.

        An earlier visit with the same token is ended first.
        """
        if (wait := self._arrivals.spend()) > _LONGEST_WAIT:
            self._arrivals.spend(-1)
            return Farewell.TOO_MUCH
        await asyncio.sleep(wait)
        while earlier := self._visits.get(visit.token):
            earlier.terminal.hang_up(Farewell.ELSEWHERE)
            await earlier.over.wait()
        self._visits[visit.token] = visit
        try:
            while not visit.terminal.farewell:
                await self._show(visit)
        finally:
            del self._visits[visit.token]
            visit.over.set()
        return visit.terminal.farewell

    async def close(self) -> None:
        self._closed = True
        for visit in (visits := list(self._visits.values())):
            visit.terminal.hang_up(Farewell.CLOSED)
        await asyncio.gather(*(visit.over.wait() for visit in visits))

    async def _show(self, visit: Visit) -> None:
        """Lets the guest in and runs their app once, or hangs up if they may not enter."""
        if self._closed or self.room.was_removed(visit.token):
            visit.terminal.hang_up(Farewell.CLOSED if self._closed else Farewell.REMOVED)
            return
        try:
            guest = visit.guest = self.room.enter(visit.token)
        except BadInput:
            visit.terminal.hang_up(Farewell.FULL)
            return
        try:
            if crash := await visit.terminal.run(partial(self._make_app, visit)):
                self._report(guest, crash)
        finally:
            visit.guest = None
            self.room.leave(guest)

    def _room_changed(self, said: Said | None) -> None:
        """Ends the app of a guest who was removed or was given someone else's seat.

        `serve` then sends them away, or starts a new app for their new seat.
        """
        for visit in self._visits.values():
            if visit.guest and self.room.guest_with(visit.token) is not visit.guest:
                visit.terminal.interrupt()
