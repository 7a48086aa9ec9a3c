"""Where games are played: on this machine's cores, or on a cluster."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Protocol

from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.playing import RecordData
from cardhall.tournaments.running.referee import Referees

if TYPE_CHECKING:
    from cardhall.tournaments.running.cluster import DaskExecutor


class Executor(Protocol):
    """Somewhere to play games."""

    @property
    def capacity(self) -> int: ...
    def submit(self, job: GameJob) -> "Future[RecordData]": ...
    def close(self) -> None: ...


class LocalExecutor:
    """Plays games on this machine's cores."""

    def __init__(self, workers: int) -> None:
        self.capacity = workers
        self._referees = Referees()
        self._threads = ThreadPoolExecutor(workers)

    def submit(self, job: GameJob) -> "Future[RecordData]":
        return self._threads.submit(self._referees.play, job)

    def close(self) -> None:
        self._referees.close()
        self._threads.shutdown(cancel_futures=True)


def open_executor(
    workers: int | None, cluster: str | None, notify: Callable[[Message], object] = lambda _: None
) -> Executor:
    count = count_workers(workers, cluster)
    return LocalExecutor(count) if cluster is None else open_cluster(cluster, notify)


def count_workers(workers: int | None, cluster: str | None) -> int:
    """On this machine: one for each core, unless a number is given."""
    if workers and cluster:
        raise BadInput("--workers is for this machine; a cluster uses all the workers that it has.")
    usable = getattr(os, "sched_getaffinity", None)
    return workers or (len(usable(0)) if usable else os.cpu_count() or 1)


def open_cluster(address: str, notify: Callable[[Message], object]) -> "DaskExecutor":
    try:
        from cardhall.tournaments.running.cluster import DaskExecutor  # noqa: PLC0415
    except ImportError as error:
        raise BadInput('A cluster needs the extra: pip install ".[cluster]" in a clone.') from error
    return DaskExecutor(address, notify)
