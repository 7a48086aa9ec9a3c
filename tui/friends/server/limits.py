"""What one guest, or one stranger, may cost the table. docs/reference/limits.md lists these."""

import asyncio
import time
from collections import OrderedDict

from cardhall.tui.friends.room.codes import matches

MAX_CONNECTIONS = 100
MAX_MESSAGE_BYTES = 4096
MAX_COLUMNS, MAX_LINES = 240, 70
MAX_WAITING_INPUTS = 200
MAX_WAITING_OUTPUT = 2_000_000
INPUTS_A_SECOND, INPUT_BURST = 30, 60
MESSAGES_A_SECOND, MESSAGE_BURST = 200, 600
"""Several may make one input, as the moves of a drag do."""
_FREE_TRIES, _LONGEST_DELAY, _LONGEST_WAIT, _FORGOTTEN_AFTER = 3, 2.0, 6.0, 60.0
_ADDRESSES = 1000


class Allowance:
    """It refills at a steady rate, up to its burst."""

    def __init__(self, a_second: float, burst: float) -> None:
        self._rate, self._burst = a_second, burst
        self._left, self._time = burst, time.monotonic()

    def spend(self, cost: float = 1) -> float:
        """Returns for how many seconds it is overdrawn."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._time) * self._rate) - cost
        self._time = now
        return max(0.0, -self._left / self._rate)


class CodeCheck:
    """After a few wrong codes an address gets its answers one at a time, and ever more slowly."""

    def __init__(self, code: str) -> None:
        self._code = code
        self._tries: OrderedDict[str, tuple[int, float]] = OrderedDict()
        """By address: its wrong codes, and when its latest answer is due."""

    async def admits(self, address: str, given: str) -> bool:
        now = time.monotonic()
        wrong, due = self._tries.pop(address, (0, now))
        wrong = wrong if now < due + _FORGOTTEN_AFTER else 0
        # The right code waits too. Else nobody would need to wait for the answer to a wrong one.
        delay = min(_LONGEST_DELAY, 0.25 * (wrong + 1 - _FREE_TRIES)) if wrong >= _FREE_TRIES else 0
        if due > now + _LONGEST_WAIT:
            self._tries[address] = wrong, due
            return False
        right, due = matches(given, self._code), max(now, due) + delay
        if wrong or not right:
            self._tries[address] = (0 if right else wrong + 1), due
        if len(self._tries) > _ADDRESSES:
            self._tries.popitem(last=False)
        await asyncio.sleep(due - now)
        return right
