"""The process between Cardhall and a worker, which kills whatever a bot leaves running.

It runs no bot's code, so it can always clean up. When the worker ends, when Cardhall asks, or when
Cardhall itself is killed, it ends every process that the worker has started, directly or not, and
removes the worker's temporary folder.
"""

import multiprocessing
import os
import shutil
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from cardhall.ai.workers.child import serve
from cardhall.ai.workers.descendants import Descendants
from cardhall.ai.workers.sandbox.launching import CAN_FORK
from cardhall.ai.workers.shared_status import SharedStatus


def run_reaper(pipe: Connection, output: Connection, status: SharedStatus, temporary: Path) -> None:
    """Starts a worker and waits for it to end, then kills all its descendants and exits."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    multiprocessing.current_process().daemon = False  # multiprocessing lets no daemon have children
    descendants = Descendants()
    context: Any = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    worker = context.Process(target=serve, args=[pipe, output, status, temporary])
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        worker.start()
        pipe.close()
        output.close()
        if sys.platform != "win32":
            os.setsid()  # a signal to Cardhall's whole process group must spare the reaper
        descendants.follow()
        threading.Thread(target=_kill_with_parent, args=[worker, descendants], daemon=True).start()
        worker.join()
        status.exit_code = worker.exitcode
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        descendants.kill()
        remove_folder(temporary)
        os._exit(0)


def remove_folder(folder: Path) -> None:
    with suppress(RecursionError):  # a bot has nested folders too deeply to remove
        shutil.rmtree(folder, ignore_errors=True)


def _kill_with_parent(worker: multiprocessing.Process, descendants: Descendants) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    descendants.note()  # the worker's children are about to become orphans
    worker.kill()
