"""The coach: the bot that gives hints, explains them, and judges a player's turns."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TypeVar

from cardhall.ai.bots import WITH_WEIGHTS
from cardhall.ai.games import TACTICS
from cardhall.ai.workers.async_worker import AsyncWorker
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tui.screens.context import Context
from cardhall.tui.text.failures import tell_failure

T = TypeVar("T")


class Coach:
    """The bot that the player's preferences name as their coach, for one kind of game.

    If the bot is broken or fails, `ask` and `run` raise a BadInput that a screen can show as it is.
    """

    def __init__(self, context: Context, game: str, seconds: float | None = None) -> None:
        """Makes the coach, which may think for `seconds`, or else for the config's time limit."""
        self._context, self._game = context, game
        self._seconds = seconds or context.config.move_seconds
        self._worker: AsyncWorker | None = None

    async def ask(self, question: Callable[[BotSpec], Awaitable[T]]) -> T:
        """Awaits `question(bot)`, for a caller that has its own worker, such as a live game."""
        try:
            with self._context.filtered_errors():
                return await question(self._bot)
        except BotFailed as failure:
            raise BadInput(
                "The coach, {name}, failed ({why}).",
                name=self._context.preferences.coach,
                why=tell_failure(failure.kind, str(failure)),
            ) from failure

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        """Calls `task(bot, *arguments)` in a worker process, which lives until `close`."""
        return await self.ask(lambda bot: self._started_worker().run(task, bot, *arguments))

    def warm_up(self) -> None:
        """Starts the worker process now, so that the first `run` does not wait for it."""
        self._started_worker().warm_up()

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    @cached_property
    def _bot(self) -> BotSpec:
        """The configured coach, or `lookahead` if that needs a network and the game has none."""
        bot = self._context.config.bot(self._context.preferences.coach)
        lacks_network = bot.strategy in WITH_WEIGHTS and not TACTICS[self._game].training
        return BotSpec("lookahead", "lookahead") if lacks_network else bot

    def _started_worker(self) -> AsyncWorker:
        self._worker = self._worker or AsyncWorker(self._seconds)
        return self._worker
