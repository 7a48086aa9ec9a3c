"""An asyncio interface to a worker process, for the bots at a table or for the coach."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache, partial
from random import Random
from typing import TypeVar

from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.seats import LoadedBot, SeatedBots
from cardhall.ai.workers.shared_status import NOBODY, Deadline
from cardhall.ai.workers.spec import BotSpec
from cardhall.ai.workers.worker import Worker
from cardhall.engine import BadInput, View

T = TypeVar("T")


class AsyncWorker:
    """A worker process whose tasks can be awaited, and run one at a time.

    Its methods raise BotFailed if the bot fails. A task that is cancelled while queued never runs.
    """

    def __init__(self, move_seconds: float) -> None:
        self._move_seconds = move_seconds
        self._worker = Worker()
        self._thread = ThreadPoolExecutor(1)

    def warm_up(self) -> None:
        """Starts the process ahead of the first task, such as while a player looks at the cards."""
        self._thread.submit(self._worker.run, _warm_up)

    async def choose(self, bot: BotSpec, view: View, rng: Random) -> str:
        """Asks a bot for its action, and returns the notation, which may be illegal."""
        return await self._in_worker(_choose, self._move_seconds, bot, view, rng)

    async def run(self, task: Callable[..., T], bot: BotSpec, *arguments: object) -> T:
        """Calls `task` in the worker under the time limit, with a BotMaker for `bot` as its first
        argument."""
        return await self._in_worker(_run, self._move_seconds, task, bot, arguments)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._worker.close()

    async def _in_worker(self, task: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.wrap_future(
                self._thread.submit(self._worker.run, task, *arguments)
            )
        # No process could be kept running, which a table treats like a bot that has died.
        except BadInput as error:
            raise BotFailed(NOBODY, "exit", str(error)) from error


_seated_bots = cache(SeatedBots)
"""The bot instances in the worker process. They are cached, since it serves only one game."""


def _warm_up() -> None:
    """Does nothing. Unpickling this task is what imports the built-in bots in the worker."""


def _choose(seconds: float, bot: BotSpec, view: View, rng: Random) -> str:
    try:
        return _seated_bots().ask(bot, view, rng, Deadline(seconds))[0]
    except BotFailed:
        _seated_bots().dismiss(view.to_move)
        raise


def _run(seconds: float, task: Callable[..., T], bot: BotSpec, arguments: tuple[object, ...]) -> T:
    with closing(LoadedBot(bot, seat=0)) as loaded:
        return loaded.run(Deadline(seconds), partial(task, loaded, *arguments))[0]
