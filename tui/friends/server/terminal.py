"""A guest's terminal, as the server sees it: queues of input and output, with rate limits."""

import asyncio
import codecs
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from enum import Enum

from textual import events
from textual.app import App
from textual.geometry import Size
from textual.message import Message

from cardhall.engine.core.messages import N_
from cardhall.tui.friends.server import limits
from cardhall.tui.terminal.remote import InputParser, RemoteApp

_ESCAPE_SECONDS = 0.11
"""How long to wait for the rest of an escape code before its first byte counts as the Esc key."""
_LAST_FLUSH_SECONDS = 1.0


class Farewell(Enum):
    """The reasons why a guest's visit can end, each with the sentence that the guest is shown."""

    LEFT = N_("You have left the table. Your seat is kept.")
    CLOSED = N_("The host has closed the table.")
    REMOVED = N_("The host has removed you from the table.")
    ELSEWHERE = N_("You have opened this table in another window.")
    FULL = N_("This table is full.")
    TOO_MUCH = N_("Too much input came at once. Your seat is kept.")
    LOST = N_("The host has gone, or the connection is lost.")
    PROXY = N_(
        "The table has refused this page, because its address is not the one that reached the "
        "host. If a proxy is in between, it must pass the Host header on unchanged."
    )
    FAILED = N_("Your screen has failed. Your seat is kept.")


class RemoteTerminal:
    """The link between a guest's connection and their app.

    It hangs up on a guest who goes over a limit.
    """

    def __init__(self, send: Callable[[bytes], Awaitable[object]], colours: str) -> None:
        """Sends the app's output with `send`.

        `colours` is the name of one of Rich's colour systems.
        """
        self.colours, self.size = colours, Size(80, 24)
        self.farewell: Farewell | None = None
        self._send = send
        self._parser = InputParser()
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._unparsed = 0
        self._messages = limits.TokenBucket(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._screens = limits.TokenBucket(limits.SCREENS_A_SECOND, limits.SCREEN_BURST)
        self._inputs: deque[Message] = deque()
        self._output = bytearray()
        self._has_input, self._has_output, self._must_end = (asyncio.Event() for _ in range(3))

    # Called by the connection

    def count_message(self) -> None:
        """Counts one network message, and hangs up if they come too fast."""
        if self._messages.spend():
            self.hang_up(Farewell.TOO_MUCH)

    def type(self, data: bytes) -> None:
        """Parses the bytes from the guest's terminal, and queues the events for the app."""
        self._unparsed += len(data)
        if self._unparsed > limits.MAX_MESSAGE_BYTES:
            self.hang_up(Farewell.TOO_MUCH)
        elif text := self._decode(data):
            try:
                self._take(*self._parser.feed(text))
            except Exception:  # the parser fails on escape codes that no real terminal sends
                self.hang_up(Farewell.FAILED)

    def resize(self, columns: int, lines: int) -> None:
        size = Size(max(1, min(columns, limits.MAX_COLUMNS)), max(1, min(lines, limits.MAX_LINES)))
        if size != self.size:
            self.size = size
            self._queue(events.Resize(size, size))

    def hang_up(self, why: Farewell) -> None:
        """Ends the app and the visit. If it is called several times, the first reason counts."""
        self.farewell = self.farewell or why
        self._must_end.set()

    # Called for the app

    async def run(self, make_app: Callable[[], App[None]]) -> Exception | None:
        """Runs an app until it exits, or until `hang_up` or `interrupt` is called.

        Returns the exception that the app crashed with, if it did.
        """
        # An empty context keeps the host's context variables, such as the language, from the app.
        return await asyncio.create_task(self._run(make_app), context=Context())

    def interrupt(self) -> None:
        """Ends the app, but keeps the connection open for another app."""
        self._must_end.set()

    def count_screen(self) -> None:
        """Counts a whole new screen. After too many, the guest's next input has to wait."""
        self._screens.spend()

    def write(self, text: str) -> None:
        """Queues output for the guest, or hangs up if too much of it is waiting unread."""
        if len(self._output) > limits.MAX_WAITING_OUTPUT:
            self.hang_up(Farewell.LOST)
        else:
            self._output += text.encode(errors="replace")
            self._has_output.set()

    async def _run(self, make_app: Callable[[], App[None]]) -> Exception | None:
        app = RemoteApp(make_app(), self)
        running = asyncio.create_task(app.run())
        helpers = [self._must_end.wait(), self._deliver_input(app), self._deliver_output()]
        tasks = [asyncio.create_task(helper) for helper in helpers]
        try:
            await asyncio.wait([running, tasks[0]], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                self.hang_up(Farewell.FAILED if app.crash else Farewell.LEFT)
            app.exit()
            await running
        finally:
            for task in (running, *tasks):
                task.cancel()
        if not self.farewell:
            self._must_end.clear()
        with suppress(TimeoutError, ConnectionError):
            await asyncio.wait_for(self._flush(), _LAST_FLUSH_SECONDS)
        return app.crash

    def _take(self, *parsed: Message) -> None:
        for event in parsed:
            self._unparsed = 0
            # A Resize from the parser is dropped, since it would get round the limit on the size.
            if isinstance(event, events.Key | events.MouseEvent | events.Paste):
                self._queue(event)

    def _queue(self, event: Message) -> None:
        only_the_latest = isinstance(event, events.MouseMove | events.Resize)
        if only_the_latest and self._inputs and isinstance(self._inputs[-1], type(event)):
            self._inputs.pop()
        if len(self._inputs) >= limits.MAX_WAITING_INPUTS:
            self.hang_up(Farewell.TOO_MUCH)
        else:
            self._inputs.append(event)
            self._has_input.set()

    async def _deliver_input(self, app: RemoteApp) -> None:
        """Gives the app the queued events, no faster than the rate limit allows."""
        bucket = limits.TokenBucket(limits.INPUTS_A_SECOND, limits.INPUT_BURST)
        await app.wait_until_mounted()
        while True:
            if not self._inputs:
                self._has_input.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_input.wait(), _ESCAPE_SECONDS)
                self._take(*self._parser.tick())
            else:
                await asyncio.sleep(self._screens.spend(0))
                app.send_input(event := self._inputs.popleft())
                if isinstance(event, events.Resize):
                    self.count_screen()
                await asyncio.sleep(bucket.spend(0 if isinstance(event, events.MouseUp) else 1))

    async def _deliver_output(self) -> None:
        try:
            while await self._has_output.wait():
                await self._flush()
        except ConnectionError:
            self.hang_up(Farewell.LOST)

    async def _flush(self) -> None:
        data, self._output = bytes(self._output), bytearray()
        self._has_output.clear()
        if data:
            await self._send(data)
