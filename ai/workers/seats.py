"""Asks the bots of one game for their actions, inside a worker process."""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import TypeVar

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.action_queue import ActionQueue
from cardhall.ai.workers.answers import notations_of
from cardhall.ai.workers.child import IMPORT_SECONDS, LOAD_SECONDS, print_as, timed
from cardhall.ai.workers.sandbox.guarded_bot import GuardedSeat
from cardhall.ai.workers.shared_status import NOBODY, Deadline
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import View

T = TypeVar("T")


class LoadedBot:
    """A bot whose code is ready to run: in this process if it is trusted, or else in its own."""

    def __init__(self, spec: BotSpec, seat: int) -> None:
        """Loads the bot, which does not count as thinking. Raises BotFailed if that fails."""
        self.spec, self._seat = spec, seat
        self._guarded: GuardedSeat | None = None
        # A trusted file is loaded only once in a worker, so what it prints belongs to no game.
        print_as(NOBODY)
        if spec.is_guarded:
            self._guarded = GuardedSeat(spec, seat)
            self.run(Deadline(IMPORT_SECONDS), self._guarded.load)
        else:
            timed(seat, Deadline(LOAD_SECONDS), spec.load)

    @property
    def printed(self) -> str:
        """Returns the end of a guarded bot's prints. Any other's go to the worker's parent."""
        return self._guarded.process.printed if self._guarded else ""

    def create(self, game: str) -> Bot:
        return (self._guarded or self.spec).create(game)

    def run(self, deadline: Deadline, work: Callable[[], T]) -> tuple[T, float]:
        """Runs work that calls the bot, and returns its result and the seconds that it took."""
        if self._guarded:
            return timed(self._seat, deadline._replace(is_watched=True), work)
        print_as(self._seat)
        with self.spec.imports():
            return timed(self._seat, deadline, work)

    def close(self) -> None:
        if self._guarded:
            self._guarded.process.close()


class SeatedBots:
    """The bot instances of one game: one for each seat, created for its first decision."""

    def __init__(self) -> None:
        self._loaded: dict[int, LoadedBot] = {}
        self._instances: dict[int, Bot] = {}
        self._queues: defaultdict[int, ActionQueue] = defaultdict(ActionQueue)
        self.printed: dict[int, str] = {}
        """The end of what each dismissed bot has printed, if it had a process of its own."""

    def ask(self, spec: BotSpec, view: View, rng: Random, deadline: Deadline) -> tuple[str, float]:
        """Asks a bot for an action, and returns its notation and the seconds that it took.

        The action may be illegal. Raises BotFailed if the bot crashes or runs out of time.
        """
        seat = view.to_move
        if seat not in self._loaded or self._loaded[seat].spec.name != spec.name:
            self.dismiss(seat)
            self._loaded[seat] = LoadedBot(spec, seat)
        loaded = self._loaded[seat]

        if self.has_queued(view):
            return self._queues[seat].pop(view), 0.0

        def answer() -> list[str]:
            if seat not in self._instances:
                self._instances[seat] = loaded.create(view.game)
            own_rng = rng if spec.is_guarded else spec.rng_from(rng)
            return notations_of(self._instances[seat].choose(view, own_rng))

        notations, seconds = loaded.run(deadline, answer)
        return self._queues[seat].put(notations, view), seconds

    def has_queued(self, view: View) -> bool:
        """Tells whether the next action is one of several that the bot has already given."""
        return self._queues[view.to_move].has_action_for(view)

    def forget(self, seat: int) -> None:
        """Drops a seat's bot instance, so that a new one makes its next decision."""
        self._instances.pop(seat, None)

    def dismiss(self, seat: int) -> None:
        """Ends a seat's bot, together with its process if it has its own."""
        self.forget(seat)
        self._queues.pop(seat, None)
        if loaded := self._loaded.pop(seat, None):
            loaded.close()
            self.printed[seat] = loaded.printed
