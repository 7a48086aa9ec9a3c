"""The process between Cardhall and a worker, which kills whatever a bot leaves running.

It runs no bot's code, so it can always clean up. When the worker ends, when Cardhall asks, or when
Cardhall itself is killed, it ends every process that the worker has started, directly or not, and
removes the worker's temporary folder.
"""

import ctypes
import multiprocessing
import os
import secrets
import shutil
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import psutil

from cardhall.ai.workers.child import serve
from cardhall.ai.workers.shared_status import SharedStatus

_PR_SET_CHILD_SUBREAPER = 36
_KILL_PASSES = 50


def run_reaper(pipe: Connection, output: Connection, status: SharedStatus) -> None:
    """Starts a worker and waits for it to end, then kills all its descendants and exits."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    multiprocessing.current_process().daemon = False  # multiprocessing lets no daemon have children
    # As a subreaper, this process adopts orphaned descendants, which would otherwise go to init.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    context: Any = multiprocessing.get_context("fork" if os.name == "posix" else "spawn")
    temporary = Path(tempfile.gettempdir(), f"cardhall-{secrets.token_hex(8)}")
    worker = context.Process(target=serve, args=[pipe, output, status, temporary])
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        worker.start()
        pipe.close()
        output.close()
        if os.name == "posix":
            os.setsid()  # a signal to Cardhall's whole process group must spare the reaper
        threading.Thread(target=_kill_with_parent, args=[worker], daemon=True).start()
        worker.join()
        status.exit_code = worker.exitcode
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        _kill_descendants()
        with suppress(RecursionError):
            shutil.rmtree(temporary, ignore_errors=True)
        os._exit(0)


def _kill_with_parent(worker: multiprocessing.Process) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    worker.kill()


def _kill_descendants() -> None:
    """Kills all descendants in several passes, since one may start another as it is killed."""
    for _ in range(_KILL_PASSES):
        if not (descendants := psutil.Process().children(recursive=True)):
            return
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(descendants, timeout=0.1)
