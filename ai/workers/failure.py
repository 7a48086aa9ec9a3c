"""The error that reports a bot's crash, exit, time-out or illegal action."""

from typing import Self

from cardhall.ai.workers.shared_status import SharedStatus

_LONGEST_TRACE = 8000
_LONGEST_SUMMARY = 200


def last_line(trace: str) -> str:
    return trace.rstrip().rpartition("\n")[2][:_LONGEST_SUMMARY]


class BotFailed(Exception):
    """The error for a bot that forfeits.

    It holds only text and numbers, since the bot's own classes can be unpickled only in its worker.
    """

    def __init__(self, seat: int, kind: str, trace: str, seconds: float = 0.0) -> None:
        """Takes the kind of failure, as in `Fault.kind`, and the seconds that the bot used."""
        if len(trace) > _LONGEST_TRACE:
            half = _LONGEST_TRACE // 2
            trace = f"{trace[:half]} [...] {trace[-half:]}"
        super().__init__(seat, kind, trace, seconds)
        self.seat, self.kind, self.trace, self.seconds = seat, kind, trace, seconds

    def __str__(self) -> str:
        return last_line(self.trace)

    @classmethod
    def too_slow(cls, status: SharedStatus, seconds: float) -> Self:
        stack = status.stack.decode(errors="replace")
        trace = f"{stack}It thought for more than {status.allowed:g} s."
        return cls(status.thinking, "timeout", trace, seconds)
