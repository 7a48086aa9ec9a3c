"""Asks the bots of one game for their actions, inside a worker process."""

import reprlib
from contextlib import suppress
from random import Random

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.child import LOAD_SECONDS, print_as, timed
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.shared_status import NOBODY
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, View
from cardhall.engine.core.errors import IllegalAction

_LONGEST_NOTATION = 1000


class SeatedBots:
    """The bot instances of one game: one for each seat, created for its first decision."""

    def __init__(self, move_seconds: float) -> None:
        self._move_seconds = move_seconds
        self._bots: dict[int, Bot] = {}

    def ask(self, spec: BotSpec, view: View, rng: Random) -> tuple[str, float]:
        """Asks a bot for an action, and returns its notation and the seconds that it took.

        The action may be illegal. Raises BotFailed if the bot crashes or runs out of time.
        """
        seat = view.to_move
        if seat not in self._bots:
            # A file is loaded only once in a worker, so what it prints then belongs to no game.
            print_as(NOBODY)
            timed(seat, LOAD_SECONDS, spec.load)
        print_as(seat)

        def answer() -> str:
            with spec.imports():
                if seat not in self._bots:
                    self._bots[seat] = spec.create(view.game)
                return notation_of(self._bots[seat].choose(view, rng))

        return timed(seat, self._move_seconds, answer)

    def forget(self, seat: int) -> None:
        """Drops a seat's bot instance, so that a new one makes its next decision."""
        self._bots.pop(seat, None)


def illegal(seat: int, notation: str, refusal: IllegalAction, seconds: float = 0.0) -> BotFailed:
    """Makes the failure of a bot whose answer the rules have refused."""
    return BotFailed(seat, "illegal", why_refused(notation, refusal), seconds)


def why_refused(notation: str, refusal: IllegalAction) -> str:
    """Explains to a bot's author why an answer, as `notation_of` wrote it, was refused."""
    if notation == notation_of(None):
        return "choose returned None instead of an action."
    return f"{notation}: {refusal}"


def notation_of(answer: object) -> str:
    """Converts a bot's answer, an action or its text, to notation.

    Any other answer gives a text that no game accepts.
    """
    with suppress(Exception):  # str() can fail, such as for an action whose row is out of range
        if isinstance(answer, Action | str):
            return " ".join(str(answer).split())[:_LONGEST_NOTATION]
    return f"<{reprlib.repr(answer)}>"
