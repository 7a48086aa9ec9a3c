"""A hosted table on loopback, and guests who reach it over real websockets."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from random import Random

import aiohttp
import pyte

from cardhall.ai.bots.simple import Greedy
from cardhall.tournaments.config.merged import Config
from cardhall.tui.preferences import Preferences
from cardhall.tui.room.room import Room
from cardhall.tui.screens import routes
from cardhall.tui.screens.friends.table import HostedScreen
from tests.support.apps import app_on
from tests.support.pilot import gestures

AT_ONCE = Preferences(animations="off", step_seconds=0)


async def eventually(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await asyncio.sleep(0.005)
    return found


def room_for(game="primo", bots=(), **rules):
    config = Config()
    room = Room(game, config.rules(game, rules), "Ada", 60)
    room.seated += map(config.bot, bots)
    return room


class Party:
    """The host's app, and each guest's latest app by token, which only a test may look into."""

    def __init__(self, pilot):
        self.pilot, self.apps, self.guests = pilot, {}, []
        make = pilot.app.guest_app

        def guest_app(room, visit):
            if visit.guest.preferences == Preferences():
                visit.guest.preferences = AT_ONCE
            self.apps[visit.token] = make(room, visit)
            return self.apps[visit.token]

        pilot.app.guest_app = guest_app

    @property
    def room(self):
        return next(each.room for each in self.pilot.app.screen_stack if hasattr(each, "room"))

    @property
    def game(self):
        return self.room._table[0]

    @property
    def link(self):
        return f"http://127.0.0.1:{self.room.address.port}/{self.room.code}"

    async def open(self, screen):
        await self.pilot.app.push_screen(screen())
        await self.listening()

    async def listening(self):
        await eventually(lambda: any(hasattr(e, "room") for e in self.pilot.app.screen_stack))
        lobby = next(each for each in self.pilot.app.screen_stack if hasattr(each, "room"))
        await eventually(lambda: len(lobby._server._acceptors) == 2)
        await self.pilot.pause()

    def browser(self):
        self.guests.append(Guest(self))
        return self.guests[-1]

    async def join(self, name):
        guest = await self.browser().connect()
        await guest.sees("Type your name")
        await guest.type(f"{name}\r")
        await eventually(lambda: guest.member.name)
        return guest

    async def start_at(self, position, **changes):
        """As the host's Start, but on cards that the test has chosen."""
        room, begin = self.room, self.room._begin
        room._begin = lambda game: begin(type(game)(replace(game.setup, start=position, **changes)))
        await self.pilot.press("s")
        await eventually(lambda: room.number)
        del room._begin


@asynccontextmanager
async def hosting(room=None):
    async with app_on().run_test() as pilot:
        party = Party(pilot)
        try:
            if room:
                await party.open(lambda: routes.host(room))
            yield party
        finally:
            for each in party.guests:
                await each.close()


class Guest:
    """A browser: it keeps its cookie, and shows what it is sent on a terminal of 80 by 24."""

    def __init__(self, party):
        self._party, self._reading, self.socket = party, None, None
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def connect(self, size="width=80&height=24", *, reads=True):
        async with self.http.get(self._party.link) as page:
            self.token = page.cookies["seat"].value
        self.received, self._drawn, self.farewell = bytearray(), 0, None
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self.socket = await self.http.ws_connect(f"{self._party.link}/terminal?{size}")
        self._reading = asyncio.create_task(self._read()) if reads else None
        return self

    async def drop(self):
        await self.socket.close()
        await eventually(lambda: not (self.member and self.member.present))

    async def close(self):
        if self._reading:
            self._reading.cancel()
        await self.http.close()

    async def sent_away(self):
        await asyncio.wait_for(self._reading, 60)
        return self.farewell

    @property
    def member(self):
        return self._party.room.guest_with(self.token)

    @property
    def app(self):
        return self._party.apps[self.token]

    @property
    def table(self):
        return next(
            (each for each in self.app.screen_stack if isinstance(each, HostedScreen)), None
        )

    @property
    def screen(self):
        self._stream.feed(bytes(self.received[self._drawn :]))
        self._drawn = len(self.received)
        return self._screen

    @property
    def text(self):
        return "\n".join(self.screen.display)

    async def sees(self, text):
        try:
            await eventually(lambda: self.received and text in self.text)
        except TimeoutError:
            raise AssertionError(f"{text!r} is not in:\n{self.text}") from None

    async def type(self, text):
        await self.socket.send_json(["stdin", text])

    async def mouse(self, *reports):
        """Each is a button's code, a cell, and `M` for down or moved or `m` for up."""
        await self.type(
            "".join(f"\x1b[<{code};{x + 1};{y + 1}{end}" for code, (x, y), end in reports)
        )

    async def click(self, cell):
        await self.mouse((0, cell, "M"), (0, cell, "m"))

    async def _read(self):
        with suppress(aiohttp.ClientError):
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.BINARY:
                    self.received += message.data
                elif message.type is aiohttp.WSMsgType.TEXT:
                    self.farewell = json.loads(message.data)[1]


def cell_of(table, spot):
    x, y = table.table_widget.canvas.anchors[spot].center
    return int(x), int(y) + table.table_widget.region.y


async def make_a_move(table, click):
    """Greedy's, by giving `click` the cells that it takes."""
    widget, controls, step = table.table_widget, table.controls, table.update.step
    action = Greedy().choose(table.view, Random(0))
    for spot in gestures(action, controls, lambda: widget.canvas.anchors):
        if table.controls is controls and controls.active:
            widget._last_pick = None, 0.0  # two clicks of a test are never meant as a double one
            await click(cell_of(table, spot))
            await eventually(lambda: widget._last_pick[0] and not table.message_queue_size)
            await asyncio.sleep(0.005)
    await eventually(lambda: table.update.step > step)
