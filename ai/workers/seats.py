"""Asking the bots of one game for their actions, inside a worker."""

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
    """One instance for each seat, made when it is first asked."""

    def __init__(self, move_seconds: float) -> None:
        self._move_seconds = move_seconds
        self._bots: dict[int, Bot] = {}

    def ask(self, spec: BotSpec, view: View, rng: Random) -> tuple[str, float]:
        """The notation of the bot's answer, which may be illegal, and the seconds that it took."""
        seat = view.to_move
        if seat not in self._bots:
            print_as(NOBODY)  # a file is loaded once in a worker, and so belongs to no game
            timed(seat, LOAD_SECONDS, spec.load)
        print_as(seat)

        def answer() -> str:
            with spec.imports():
                if seat not in self._bots:
                    self._bots[seat] = spec.create(view.game)
                return notation_of(self._bots[seat].choose(view, rng))

        return timed(seat, self._move_seconds, answer)

    def forget(self, seat: int) -> None:
        """The seat's next decision is made by a new instance."""
        self._bots.pop(seat, None)


def illegal(seat: int, notation: str, refusal: IllegalAction, seconds: float = 0.0) -> BotFailed:
    return BotFailed(seat, "illegal", why_refused(notation, refusal), seconds)


def why_refused(notation: str, refusal: IllegalAction) -> str:
    """`notation` is from `notation_of`."""
    if notation == notation_of(None):
        return "choose returned None instead of an action."
    return f"{notation}: {refusal}"


def notation_of(answer: object) -> str:
    """An action's text counts as that action. Anything else gives a text that no game accepts."""
    with suppress(Exception):  # such as an action that was made with a row out of range
        if isinstance(answer, Action | str):
            return " ".join(str(answer).split())[:_LONGEST_NOTATION]
    return f"<{reprlib.repr(answer)}>"
