"""Names the guards that can keep a bot from cheating, and finds those that this system has."""

import sys
from enum import StrEnum
from functools import cache

from cardhall.ai.workers.sandbox import landlock, system_calls


class Guard(StrEnum):
    """One thing that a bot is kept from. A game's record lists those that were on."""

    PROCESS = "process"
    """The bot has a process of its own for one game, which gets nothing but its view."""
    MEMORY = "memory"
    FILES = "files"
    NETWORK = "network"
    SIGNALS = "signals"


@cache
def available_guards() -> tuple[Guard, ...]:
    version = landlock.version() if sys.platform == "linux" else 0
    has_filter = sys.platform == "linux" and system_calls.can_filter()
    is_on = {
        Guard.PROCESS: True,
        Guard.MEMORY: True,
        Guard.FILES: version > 0,
        Guard.NETWORK: has_filter,
        Guard.SIGNALS: has_filter and version >= landlock.FIRST_WITH_SIGNALS,
    }
    return tuple(guard for guard in Guard if is_on[guard])
