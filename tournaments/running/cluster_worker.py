"""The code that runs on a Dask worker.

Each worker keeps its own state, so a run leaves nothing behind on the scheduler.
"""

import hashlib
import multiprocessing
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.recorder import RecordData
from cardhall.tournaments.running.worker_pool import WorkerPool
from cardhall.tournaments.storage.paths import PACKAGE

_IDLE_SECONDS = 10
_lock = threading.Lock()
_runs: "dict[str, _Run]" = {}
_ended: deque[str] = deque(maxlen=1000)
"""The runs that have ended. Dask may still start one of their games before it has heard that the
game is cancelled."""


@dataclass
class _Run:
    pool: WorkerPool = field(default_factory=WorkerPool)
    busy: int = 0
    timer: threading.Timer | None = None


@cache
def code_checksum() -> str:
    """Returns a checksum of the code that decides a game: the rules, the bots and the runner."""
    digest = hashlib.sha256()
    for folder in ("engine", "ai", "tournaments/running"):
        files = [*(PACKAGE / folder).rglob("*.py"), *(PACKAGE / folder).rglob("weights/*.json")]
        for file in sorted(files, key=Path.as_posix):
            # Reading it as text makes line ends irrelevant.
            digest.update(file.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


def work_on_worker(checksum: str, work: Callable[[Any], object], item: object) -> object:
    _require_same_code(checksum)
    return work(item)


def play_on_worker(name: str, checksum: str, job: GameJob, bots: list[BotSpec]) -> RecordData:
    _require_same_code(checksum)
    # Dask's workers are daemons, which multiprocessing forbids to have children.
    multiprocessing.current_process().daemon = False
    with _lock:
        if name in _ended:
            raise BadInput("This game's run has ended.")
        run = _runs.setdefault(name, _Run())
        run.busy += 1
        if run.timer:
            run.timer.cancel()
    try:
        return run.pool.play(replace(job, bots=bots))
    finally:
        with _lock:
            run.busy -= 1
            # A run that is killed never calls `end_run`, so a timer does when the run is idle.
            if not run.busy:
                run.timer = threading.Timer(_IDLE_SECONDS, end_run, [name], {"only_if_idle": True})
                run.timer.daemon = True
                run.timer.start()


def end_run(name: str, *, only_if_idle: bool = False) -> None:
    """Ends the worker processes that a run has on this machine."""
    with _lock:
        if not only_if_idle:
            _ended.append(name)
        run = _runs.get(name)
        if run is None or (only_if_idle and run.busy):
            return
        del _runs[name]
    run.pool.close()


def _require_same_code(checksum: str) -> None:
    if checksum != code_checksum():
        raise BadInput(
            "A worker has other code than this machine. Install the same Cardhall on all."
        )
