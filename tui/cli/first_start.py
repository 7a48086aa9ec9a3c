"""Opens the app in pure Python, while a command compiles the engine for the next start.

`make play` runs this as `python -m cardhall.tui.cli.first_start COMMAND...`.
"""

import os
import subprocess
import sys
import threading
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from functools import partial

from cardhall.ai.workers.child import untimed
from cardhall.ai.workers.worker import Worker
from cardhall.tui.cli import main


def _compile(worker: Worker, command: list[str]) -> None:
    with suppress(CancelledError):
        worker.run(untimed, partial(subprocess.call, command))


if __name__ == "__main__":
    # The bots' processes must not switch to the binaries when those appear.
    os.environ["CARDHALL_PURE"] = "1"
    # A worker ends all that it has started, however the app ends.
    with closing(Worker()) as compiler:
        threading.Thread(target=_compile, args=[compiler, sys.argv[1:]], daemon=True).start()
        main([], prog_name="cardhall")
