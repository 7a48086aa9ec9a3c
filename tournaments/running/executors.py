"""Runs games either on this machine's cores or on a cluster, behind one interface."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Protocol

from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.recorder import RecordData
from cardhall.tournaments.running.worker_pool import Given, Made, WorkerPool


class Executor(Protocol):
    """The interface of something that plays many games in parallel."""

    @property
    def capacity(self) -> int:
        """Returns how many games can be played at once."""

    def submit(self, job: GameJob) -> "Future[RecordData]": ...
    def map(self, work: Callable[[Given], Made], items: list[Given]) -> Iterator[Made]:
        """Calls Cardhall's own function `work` on each item, and yields the results in order."""

    def close(self) -> None: ...


class LocalExecutor:
    """An executor that plays games in worker processes on this machine."""

    def __init__(self, workers: int) -> None:
        self.capacity = workers
        self._pool = WorkerPool()
        self._threads = ThreadPoolExecutor(workers)

    def submit(self, job: GameJob) -> "Future[RecordData]":
        return self._threads.submit(self._pool.play, job)

    def map(self, work: Callable[[Given], Made], items: list[Given]) -> Iterator[Made]:
        if self.capacity == 1:  # a single worker process would gain nothing
            return map(work, items)
        return self._threads.map(partial(self._pool.run, work), items)

    def close(self) -> None:
        self._pool.close()
        self._threads.shutdown(cancel_futures=True)


def open_executor(
    workers: int | None, cluster: str | None, notify: Callable[[Message], object] = lambda _: None
) -> Executor:
    """Connects to the cluster if one is named. Otherwise uses `workers` processes, or one a core.

    `notify` receives news for the user, such as that the cluster has no workers.
    """
    if cluster is None:
        return LocalExecutor(workers or _usable_cores())
    if workers:
        raise BadInput("--workers is for this machine; a cluster uses all the workers that it has.")
    try:
        from cardhall.tournaments.running.cluster import DaskExecutor  # noqa: PLC0415
    except ImportError as error:
        raise BadInput('A cluster needs the extra: pip install ".[cluster]" in a clone.') from error
    return DaskExecutor(cluster, notify)


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
