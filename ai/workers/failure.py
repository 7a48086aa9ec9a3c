"""The error that reports a bot's crash, exit, time-out or illegal action."""

from typing import Self

from cardhall.ai.workers.shared_status import SharedStatus
from cardhall.engine.core.messages import N_

REMEDY = "For a bot of your own, set trusted = true, or trust every bot with --trusted."
REFUSED = N_(
    "A bot has only its own files and a scratch folder, and no network. "
    "For a bot of your own, set trusted = true, or trust every bot with --trusted."
)
"""The last line of the traceback of a bot that was probably refused a file or a connection."""
_LONGEST_TRACE = 8000
_LONGEST_SUMMARY = 200


def shortened(trace: str) -> str:
    """Cuts the middle out of a traceback that is too long to keep."""
    half = _LONGEST_TRACE // 2
    return trace if len(trace) <= _LONGEST_TRACE else f"{trace[:half]} [...] {trace[-half:]}"


def last_line(trace: str) -> str:
    """Returns the line that sums up a traceback, together with any remedy after it."""
    error, is_refusal, _ = trace.partition(f"\n{REFUSED}")
    if is_refusal:
        return f"{last_line(error)}. {REFUSED}"
    return trace.rstrip().rpartition("\n")[2][:_LONGEST_SUMMARY]


class BotFailed(Exception):
    """The error for a bot that forfeits.

    It holds only text and numbers, since the bot's own classes can be unpickled only in its worker.
    """

    def __init__(self, seat: int, kind: str, trace: str, seconds: float = 0.0) -> None:
        """Takes the kind of failure, as in `Fault.kind`, and the seconds that the bot used."""
        trace = shortened(trace)
        super().__init__(seat, kind, trace, seconds)
        self.seat, self.kind, self.trace, self.seconds = seat, kind, trace, seconds

    def __str__(self) -> str:
        return last_line(self.trace)

    @classmethod
    def too_slow(cls, status: SharedStatus, seconds: float, stack: str = "") -> Self:
        """Makes the failure of the bot whose deadline is in `status`, and whose stack may be."""
        reason = f"It thought for more than {status.allowed:g} s."
        if status.bank:
            reason = f"It used up its {status.bank:g} s for the whole game."
        stack = stack or status.stack.decode(errors="replace")
        return cls(status.thinking, "timeout", stack + reason, seconds)


class StoppedForTime(Exception):
    """The signal that a bot's process was ended at its deadline. Its text is the bot's stack."""
