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
"""After so long with nothing behind it, an escape code's first byte is the Esc key."""
_LAST_FLUSH_SECONDS = 1.0
_RESIZE_COST = 6


class Farewell(Enum):
    """Why a guest's screen has ended."""

    LEFT = N_("You have left the table. Your seat is kept.")
    CLOSED = N_("The host has closed the table.")
    REMOVED = N_("The host has removed you from the table.")
    ELSEWHERE = N_("You have opened this table in another window.")
    FULL = N_("This table is full.")
    TOO_MUCH = N_("Too much input came at once. Your seat is kept.")
    LOST = N_("The host has gone, or the connection is lost.")
    FAILED = N_("Your screen has failed. Your seat is kept.")


class RemoteTerminal:
    def __init__(self, send: Callable[[bytes], Awaitable[object]], colours: str) -> None:
        """`colours` is the name of one of Rich's colour systems."""
        self.colours, self.size = colours, Size(80, 24)
        self.farewell: Farewell | None = None
        self._send = send
        self._parser = InputParser()
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._unparsed = 0
        self._messages = limits.TokenBucket(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._inputs: deque[Message] = deque()
        self._output = bytearray()
        self._has_input, self._has_output, self._must_end = (asyncio.Event() for _ in range(3))

    # From the connection

    def count_message(self) -> None:
        if self._messages.spend():
            self.hang_up(Farewell.TOO_MUCH)

    def type(self, data: bytes) -> None:
        self._unparsed += len(data)
        if self._unparsed > limits.MAX_MESSAGE_BYTES:
            self.hang_up(Farewell.TOO_MUCH)
        elif text := self._decode(data):
            try:
                self._take(*self._parser.feed(text))
            except Exception:  # a report that no terminal would send
                self.hang_up(Farewell.FAILED)

    def resize(self, columns: int, lines: int) -> None:
        size = Size(max(1, min(columns, limits.MAX_COLUMNS)), max(1, min(lines, limits.MAX_LINES)))
        if size != self.size:
            self.size = size
            self._queue(events.Resize(size, size))

    def hang_up(self, why: Farewell) -> None:
        self.farewell = self.farewell or why
        self._must_end.set()

    # For the app

    async def run(self, make_app: Callable[[], App[None]]) -> Exception | None:
        """Until it exits, or `hang_up` or `interrupt` is called. Returns what it crashed on."""
        # In a context of its own, so that it has nothing of the host's app, such as its language.
        return await asyncio.create_task(self._run(make_app), context=Context())

    def interrupt(self) -> None:
        """Ends the app, and keeps the connection for another."""
        self._must_end.set()

    def write(self, text: str) -> None:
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
            # Not the parser's own Resize, which would get round the limit.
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
        bucket = limits.TokenBucket(limits.INPUTS_A_SECOND, limits.INPUT_BURST)
        await app.wait_until_mounted()
        while True:
            if not self._inputs:
                self._has_input.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._has_input.wait(), _ESCAPE_SECONDS)
                self._take(*self._parser.tick())
            else:
                app.send_input(event := self._inputs.popleft())
                cost = _RESIZE_COST if isinstance(event, events.Resize) else 1
                await asyncio.sleep(bucket.spend(0 if isinstance(event, events.MouseUp) else cost))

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
