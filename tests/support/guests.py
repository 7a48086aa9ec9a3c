"""A hosted table on loopback, and guests who reach it over real websockets."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from random import Random

import aiohttp

from cardhall.ai.bots.simple import Greedy
from cardhall.tui.preferences import Preferences
from cardhall.tui.screens import routes
from cardhall.tui.screens.friends.table import HostedScreen
from tests.support.apps import app_on
from tests.support.pilot import forget_clicks, gestures
from tests.support.rooms import AT_ONCE
from tests.support.terminals import Terminal, eventually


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


class Player:
    """A guest whose app runs in this process. A subclass has `party`, `token` and `click`."""

    @property
    def member(self):
        return self.party.room.guest_with(self.token)

    @property
    def app(self):
        return self.party.apps[self.token]

    @property
    def table(self):
        return next(
            (each for each in self.app.screen_stack if isinstance(each, HostedScreen)), None
        )

    @property
    def is_at_the_table(self):
        return isinstance(self.app.screen, HostedScreen)

    async def is_asked(self):
        await eventually(
            lambda: self.token in self.party.apps and self.table and self.table.controls.active
        )

    async def move(self):
        with self.app._context():  # or the widgets would take the host's app for theirs
            await make_a_move(self.table, self.click)


class Guest(Player, Terminal):
    """A browser: it keeps its cookie, and shows what it is sent."""

    def __init__(self, party):
        self.party, self._reading, self.socket = party, None, None
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def connect(self, size=(80, 24), link=None, **options):
        link, self.status = link or self.party.link, {}
        async with self.http.get(link) as page:
            self.token = page.cookies["seat"].value
        self.clear(size)
        self.farewell, query = None, "width={}&height={}".format(*size)
        self.socket = await self.http.ws_connect(f"{link}/terminal?{query}", **options)
        self._reading = asyncio.create_task(self._read())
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

    async def type(self, text):
        await self.socket.send_json(["stdin", text])

    async def _read(self):
        with suppress(aiohttp.ClientError):
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.BINARY:
                    self.received += message.data
                elif message.type is aiohttp.WSMsgType.TEXT:
                    kind, content, *_ = json.loads(message.data)
                    if kind == "status":
                        self.status = content
                    else:
                        self.farewell = content


def cell_of(table, spot):
    x, y = table.table_widget.canvas.anchors[spot].center
    return int(x), int(y) + table.table_widget.region.y


async def make_a_move(table, click, gestures=gestures):
    """Greedy's, by giving `click` the cells that it takes."""
    widget, controls, step = table.table_widget, table.controls, table.update.step
    action = Greedy().choose(table.view, Random(0))
    for spot in gestures(action, controls, lambda: widget.canvas.anchors):
        if table.controls is controls and controls.active:
            forget_clicks(widget)
            await click(cell_of(table, spot))
            await eventually(lambda: widget._last_pick[0] and not table.message_queue_size)
            await asyncio.sleep(0.005)
    await eventually(lambda: table.update.step > step)


async def play_on(guests, until):
    while not until():
        for guest in guests:
            if guest.table and guest.table.controls.active:
                await guest.move()
        await asyncio.sleep(0.002)
