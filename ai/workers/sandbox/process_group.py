"""Pauses, measures and ends a bot's process together with all that it has started."""

import os
import signal
from contextlib import suppress

import psutil

_HAS_GROUPS = os.name == "posix"


class ProcessGroup:
    """A bot's process, which leads a process group where the system has those."""

    def __init__(self, leader: int, *, is_closed: bool) -> None:
        """Takes the process's id. No process can leave a group that `is_closed`."""
        self._leader, self._is_closed = leader, is_closed

    def pause(self) -> None:
        """Stops the processes, so that they cannot use the machine during another bot's time."""
        if _HAS_GROUPS:
            self._signal(signal.SIGSTOP)

    def resume(self) -> None:
        if _HAS_GROUPS:
            self._signal(signal.SIGCONT)

    def interrupt(self) -> None:
        """Asks the bot's process to report where it hangs."""
        if _HAS_GROUPS:
            with suppress(OSError):
                os.kill(self._leader, signal.SIGUSR1)

    def usage(self) -> tuple[int, int]:
        """Returns the number of threads and the bytes of memory, of all the processes together."""
        threads = memory_bytes = 0
        for member in self._members():
            with suppress(psutil.Error):
                threads += member.num_threads()
                memory_bytes += member.memory_info().rss
        return threads, memory_bytes

    def kill(self) -> None:
        members = [] if self._is_closed else self._members()
        if _HAS_GROUPS:
            self._signal(signal.SIGKILL)
        for member in members:
            with suppress(psutil.Error):
                member.kill()

    def _members(self) -> list[psutil.Process]:
        found = set()
        with suppress(psutil.Error):
            leader = psutil.Process(self._leader)
            found |= {leader, *([] if self._is_closed else leader.children(recursive=True))}
        # A process whose parent has ended is no longer a descendant, but is still in the group.
        for pid in psutil.pids() if _HAS_GROUPS else ():
            with suppress(OSError, psutil.Error):
                if os.getpgid(pid) == self._leader:
                    found.add(psutil.Process(pid))
        return list(found)

    def _signal(self, number: int) -> None:
        with suppress(OSError):  # the processes may have ended
            os.killpg(self._leader, number)
