"""When a table may go on to its next action."""

import asyncio
from contextlib import suppress

GAME_WORKERS = "game"
"""The group of the Textual workers that show a game's next actions, or wait for a hint."""


class Pace:
    def __init__(self) -> None:
        self.in_front = asyncio.Event()
        """The game waits while the rules or the log hide it."""
        self.hurry = asyncio.Event()
        self._running = asyncio.Event()
        self._running.set()
        self._stepping = False

    @property
    def paused(self) -> bool:
        return self._stepping or not self._running.is_set()

    def toggle(self) -> None:
        if self.paused:
            self._running.set()
        else:
            self._running.clear()
        self._stepping = False
        self.hurry.clear()

    def step(self) -> None:
        """Lets one action through at once, and pauses after it."""
        self._stepping = True
        self._running.set()
        self.hurry.set()

    async def wait(self, seconds: float) -> None:
        if seconds:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.hurry.wait(), seconds)
        await self.in_front.wait()

    async def next_action(self) -> None:
        await self._running.wait()
        if self._stepping:
            self._running.clear()
            self._stepping = False
        await self.in_front.wait()
