"""The bots at a table. They think in a worker process, so that the screen stays alive."""

import asyncio
from random import Random

from cardhall.ai import Bot
from cardhall.ai.spec import BotSpec
from cardhall.engine import Action, View
from cardhall.tournaments.worker import Worker

_seated: dict[int, Bot] = {}
"""In the worker: one instance for each seat of its game."""


class Opponents:
    def __init__(self, move_seconds: float) -> None:
        self._move_seconds = move_seconds
        self._worker = Worker()
        self._worker.submit(_warm_up)

    async def choose(self, bot: BotSpec, view: View, rng: Random) -> Action:
        """Raises whatever the bot raises, or an error if it hangs or its process dies."""
        future = self._worker.submit(_choose, bot, view, rng, timeout=self._move_seconds)
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        self._worker.close()


def _warm_up() -> None:
    """Running this loads the bots' modules while the player looks at the cards."""


def _choose(spec: BotSpec, view: View, rng: Random) -> Action:
    try:
        if view.seat not in _seated:
            _seated[view.seat] = spec.create(view.game)
        action = _seated[view.seat].choose(view, rng)
    except BaseException as error:
        # The bot's own classes may not exist on the other side, so only text crosses.
        raise RuntimeError(f"{type(error).__name__}: {error}") from None
    if not isinstance(action, Action):
        raise RuntimeError(f"{action!r} is not an action")
    return action
