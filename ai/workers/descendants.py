"""Keeps hold of all processes that this one starts, directly or not, so that it can end them."""

import ctypes
import sys
import threading
import time
from contextlib import suppress

import psutil

_KILL_PASSES = 50
_LOOK_SECONDS = 0.1

if sys.platform == "win32":
    from ctypes import wintypes

    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = [
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priorities", wintypes.DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        ]

    def _ask_the_system_to_keep_them() -> bool:
        """Enters a job object, whose processes Windows kills when this process ends."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
        return bool(
            kernel.SetInformationJobObject(
                job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            and kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))
        )

elif sys.platform == "linux":
    _SET_CHILD_SUBREAPER, _GET_CHILD_SUBREAPER = 36, 37

    def _ask_the_system_to_keep_them() -> bool:
        """Becomes a subreaper, which adopts the orphans that would otherwise go to init."""
        library, is_subreaper = ctypes.CDLL(None), ctypes.c_int()
        library.prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        library.prctl(_GET_CHILD_SUBREAPER, ctypes.byref(is_subreaper), 0, 0, 0)
        return bool(is_subreaper.value)

else:

    def _ask_the_system_to_keep_them() -> bool:
        return False


class Descendants:
    """The descendants of this process. Make this before the first of them is started."""

    def __init__(self) -> None:
        self._are_kept = _ask_the_system_to_keep_them()
        self._seen: frozenset[psutil.Process] = frozenset()

    def follow(self) -> None:
        """Notes them from now on in a thread, if the system would lose track of an orphan."""
        if not self._are_kept:
            threading.Thread(target=self._keep_looking, daemon=True).start()

    def note(self) -> None:
        self._seen = self._look()

    def kill(self) -> None:
        """Kills them in several passes, since one may start another as it is killed."""
        for _ in range(_KILL_PASSES):
            if not (found := self._look()):
                return
            for process in found:
                with suppress(psutil.Error):
                    process.kill()
            psutil.wait_procs(found, timeout=0.1)

    def _keep_looking(self) -> None:
        while True:
            self.note()
            time.sleep(_LOOK_SECONDS)

    def _look(self) -> frozenset[psutil.Process]:
        found = set(psutil.Process().children(recursive=True))
        for orphan in self._seen - found:
            with suppress(psutil.Error):
                if orphan.is_running() and orphan.status() != psutil.STATUS_ZOMBIE:
                    found |= {orphan, *orphan.children(recursive=True)}
        return frozenset(found)
