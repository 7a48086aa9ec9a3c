"""The bots of a live game, which think in a worker process."""

from collections.abc import Callable, Mapping
from random import Random

from cardhall.ai.bots.simple import Greedy
from cardhall.ai.workers.answers import illegal
from cardhall.ai.workers.async_worker import AsyncWorker
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, State
from cardhall.engine.core.errors import IllegalAction
from cardhall.tui.live.updates import Takeover


class Opponents:
    """The bots at one table, by seat.

    If a bot fails, `greedy` takes over its seat, so that nobody loses their game to a crash.
    """

    def __init__(
        self, bots: Mapping[int, BotSpec], move_seconds: float, report: Callable[[Takeover], None]
    ) -> None:
        self._bots, self._report = dict(bots), report
        self._worker = AsyncWorker(move_seconds)
        if bots:
            self._worker.warm_up()

    def seat(self, seat: int, bot: BotSpec) -> None:
        """Puts a bot into a seat, such as one that stands in for a guest who is away."""
        self._bots[seat] = bot

    def name_in(self, seat: int) -> str:
        """Returns the name of the bot that now plays a seat."""
        return self._bots[seat].name if seat in self._bots else "greedy"

    async def choose(self, state: State, rng: Random) -> Action:
        """Returns the action of the bot that is to move.

        The bot is given only its own seat's view.
        """
        seat = state.to_move
        view = state.view(seat)
        if seat in self._bots:
            try:
                return _parse(state, await self._worker.choose(self._bots[seat], view, rng))
            except BotFailed as failure:
                del self._bots[seat]
                self._report(Takeover(seat, failure.kind, str(failure)))
        return Greedy().choose(view, rng)

    def close(self) -> None:
        self._worker.close()


def _parse(state: State, notation: str) -> Action:
    try:
        return state.parse(notation)
    except IllegalAction as refusal:
        raise illegal(state.to_move, notation, refusal) from None
