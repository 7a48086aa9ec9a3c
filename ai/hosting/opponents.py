"""The bots at a table, and the coach. They think in a process of their own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from random import Random
from typing import TypeVar, cast

from pebble import ProcessExpired

from cardhall.ai import Bot
from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.hosting.worker import Worker
from cardhall.engine import Action, View

T = TypeVar("T")
_ATTEMPTS = 2
_seated: dict[int, Bot] = {}
"""In the worker: one instance for each seat of its game."""


class BotFailed(Exception):
    """The message says how."""


class Opponents:
    def __init__(self, move_seconds: float) -> None:
        self._move_seconds = move_seconds
        self._worker = Worker()
        self._worker.submit(_warm_up)

    async def choose(self, bot: BotSpec, view: View, rng: Random) -> Action:
        return await self.run(_choose, bot, view, rng)

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        """Raises BotFailed if the task raises or hangs, or its process dies."""
        for _ in range(_ATTEMPTS):
            future = self._worker.submit(_guarded, task, *arguments, timeout=self._move_seconds)
            try:
                # Cancelling would kill the process, and the seated bots with it.
                return cast(T, await asyncio.shield(asyncio.wrap_future(future)))
            except BrokenExecutor:
                continue
            except TimeoutError:
                raise BotFailed("it thought too long") from None
            except ProcessExpired:
                break
        raise BotFailed("its process ended")

    def close(self) -> None:
        self._worker.close()


def _warm_up() -> None:
    """Running this loads the bots' modules while the player looks at the cards."""


def _guarded(task: Callable[..., T], *arguments: object) -> T:
    try:
        return task(*arguments)
    except BaseException as error:
        # The bot's own classes may not exist on the other side, so only text crosses.
        raise BotFailed(f"{type(error).__name__}: {error}") from None


def _choose(spec: BotSpec, view: View, rng: Random) -> Action:
    if view.seat not in _seated:
        _seated[view.seat] = spec.create(view.game)
    action = _seated[view.seat].choose(view, rng)
    if not isinstance(action, Action):
        raise TypeError(f"{action!r} is not an action")
    # Any world that agrees with the view allows the same actions.
    return view.sample(rng).parse(str(action))
