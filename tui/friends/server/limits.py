"""The limits on what a guest or a stranger may cost the host. See docs/reference/limits.md."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

from cardhall.tui.friends.room.codes import matches

MAX_CONNECTIONS = 100
MAX_MESSAGE_BYTES = 4096
MAX_COLUMNS, MAX_LINES = 240, 70
MAX_WAITING_INPUTS = 200
MAX_WAITING_OUTPUT = 2_000_000
INPUTS_A_SECOND, INPUT_BURST = 30, 60
SCREENS_A_SECOND, SCREEN_BURST = 1, 30
"""The rate limit on whole new screens, each of which holds up everyone for a moment."""
MESSAGES_A_SECOND, MESSAGE_BURST = 200, 600
"""The rate limit on network messages.

It is higher than the limit on inputs, because several messages can make one input, as in a drag.
"""
_FREE_TRIES, _LONGEST_DELAY, _LONGEST_WAIT, _FORGOTTEN_AFTER = 3, 2.0, 6.0, 60.0
_ADDRESSES = 1000


class TokenBucket:
    """A rate limiter whose budget refills at a steady rate, up to the size of a burst."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._rate, self._burst = a_second, burst
        self._left, self._time = burst, time.monotonic()

    def spend(self, cost: float = 1) -> float:
        """Takes `cost` from the budget, and returns the seconds until it is no longer overdrawn."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._time) * self._rate) - cost
        self._time = now
        return max(0.0, -self._left / self._rate)


class CodeCheck:
    """A check of the table's code that slows down guessing.

    After a few wrong codes, an IP address gets its answers one at a time, with a growing delay.
    """

    def __init__(self, code: Callable[[], str]) -> None:
        """Checks against what `code` returns, since a table's code can change."""
        self._code = code
        self._tries: OrderedDict[str, tuple[int, float]] = OrderedDict()
        """For each IP address, its count of wrong codes and when its last answer is due."""

    async def admits(self, address: str, given: str) -> bool:
        """Tells whether the given code is right, after the delay that this address has earned.

        An address with too many answers pending is refused at once.
        """
        now = time.monotonic()
        wrong, due = self._tries.pop(address, (0, now))
        wrong = wrong if now < due + _FORGOTTEN_AFTER else 0
        # The right code is delayed too. Otherwise a guesser could take any delay to mean "wrong".
        delay = min(_LONGEST_DELAY, 0.25 * (wrong + 1 - _FREE_TRIES)) if wrong >= _FREE_TRIES else 0
        if due > now + _LONGEST_WAIT:
            self._tries[address] = wrong, due
            return False
        right, due = matches(given, self._code()), max(now, due) + delay
        if wrong or not right:
            self._tries[address] = (0 if right else wrong + 1), due
        if len(self._tries) > _ADDRESSES:
            self._tries.popitem(last=False)
        await asyncio.sleep(due - now)
        return right
