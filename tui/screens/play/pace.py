"""Decides when a table may show its next action."""

import asyncio
from contextlib import suppress

GAME_WORKERS = "game"
"""The group of the Textual workers that show a game's next actions, or wait for a hint."""


class Pace:
    """The state of a table's pause, single step and skip-ahead, with the waits that obey it."""

    def __init__(self) -> None:
        self.in_front = asyncio.Event()
        """Set while the table is the top screen.

        The game waits while the rules or the log hide it.
        """
        self.hurry = asyncio.Event()
        """Set while the player skips ahead, which ends the pauses between actions."""
        self._running = asyncio.Event()
        self._running.set()
        self._stepping = False

    @property
    def paused(self) -> bool:
        return self._stepping or not self._running.is_set()

    def toggle(self) -> None:
        """Pauses the game, or lets it play on if it is paused."""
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
        """Waits for `seconds` unless the player skips ahead, and until the table is in front."""
        if seconds:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.hurry.wait(), seconds)
        await self.in_front.wait()

    async def next_action(self) -> None:
        """Waits until the next action may be shown, which is not while the game is paused."""
        await self._running.wait()
        if self._stepping:
            self._running.clear()
            self._stepping = False
        await self.in_front.wait()
