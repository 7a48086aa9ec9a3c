"""The messages between a guest's page and the table, over the page's websocket."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMsgType, web

from cardhall.engine import BadInput
from cardhall.tui.friends.room.invitation import tell_newcomer
from cardhall.tui.friends.room.room import Said
from cardhall.tui.friends.server.reception import Reception, Visit
from cardhall.tui.friends.server.terminal import Farewell
from cardhall.tui.text.language import _, tell

_NEXT = {
    Farewell.CLOSED: "wait",
    Farewell.LOST: "wait",
    Farewell.REMOVED: "nothing",
    Farewell.PROXY: "nothing",
}
"""What the page does after each kind of farewell. After any other, it offers a button to return."""


class WebVisit:
    """One open page. It gets the guest's screen as bytes, and its own messages as JSON."""

    def __init__(self, reception: Reception, socket: web.WebSocketResponse, visit: Visit) -> None:
        self._reception, self._room = reception, reception.room
        self._socket, self._visit = socket, visit
        self._problem = ""
        """Why the name that was typed last has been refused."""
        self._sent: dict[str, str] | None = None
        self._may_differ = asyncio.Event()

    async def run(self) -> Farewell:
        """Runs the guest's app, and returns why the visit has ended."""
        tasks = [asyncio.create_task(work) for work in (self._read(), self._send_status())]
        self._room.listeners.append(self._room_changed)
        try:
            # A dropped connection may cancel this handler, but the guest must still leave the room.
            return await asyncio.shield(self._reception.serve(self._visit))
        finally:
            self._room.listeners.remove(self._room_changed)
            self._visit.terminal.hang_up(Farewell.LOST)
            for task in tasks:
                task.cancel()

    def _room_changed(self, said: Said | None) -> None:
        self._may_differ.set()

    def _status(self) -> dict[str, str]:
        """Returns what the form for the name says, and what to say if the connection is lost."""
        guest = self._visit.guest
        if self._room.can_be_continued:
            waiting = _("This page returns to your seat as soon as the table is back.")
        else:
            waiting = _(
                "No game was under way, so this table is not saved. If the host's app has ended, "
                "ask for a new link. Otherwise this page returns by itself."
            )
        question = tell_newcomer(self._room, guest) if guest and not guest.name else ""
        return {"question": question, "problem": self._problem, "waiting": waiting}

    async def _send_status(self) -> None:
        with suppress(ConnectionError):
            while await self._may_differ.wait():
                self._may_differ.clear()
                if (status := self._status()) != self._sent:
                    self._sent = status
                    await self._socket.send_json(["status", status])

    def _name(self, typed: str) -> None:
        guest, self._problem = self._visit.guest, ""
        try:
            if guest and not guest.name:
                self._room.rename(guest, typed)
        except BadInput as error:
            self._problem = tell(error)
        self._may_differ.set()

    async def _read(self) -> None:
        """Passes on what the page sends, until the websocket closes."""
        terminal = self._visit.terminal
        try:
            async for message in self._socket:
                terminal.count_message()
                if message.type is not WSMsgType.TEXT:
                    is_too_long = message.type is WSMsgType.ERROR
                    terminal.hang_up(Farewell.TOO_MUCH if is_too_long else Farewell.FAILED)
                if terminal.farewell:
                    return
                match json.loads(message.data):
                    case ["stdin", str(text)]:
                        terminal.type(text.encode(errors="ignore"))
                    case ["resize", {"width": int(columns), "height": int(lines)}]:
                        terminal.resize(columns, lines)
                    case ["name", str(typed)]:
                        self._name(typed)
                    case ["ping", _]:
                        self._sent = None
                        self._may_differ.set()
                await asyncio.sleep(0)  # messages that have piled up must not hold up other screens
        except (ValueError, RecursionError):
            terminal.hang_up(Farewell.FAILED)
        finally:
            terminal.hang_up(Farewell.LOST)


async def say_goodbye(socket: web.WebSocketResponse, why: Farewell) -> None:
    with suppress(ConnectionError, TimeoutError):
        async with asyncio.timeout(1):
            await socket.send_json(["bye", _(why.value), _NEXT.get(why, "return")])
            await socket.close()
