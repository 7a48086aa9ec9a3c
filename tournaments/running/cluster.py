"""Plays games on a Dask cluster. It needs the `cluster` extra."""

import multiprocessing
import threading
import time
import uuid
from concurrent.futures import Future
from functools import partial
from importlib.metadata import version
from typing import Any

from distributed import Client, KilledWorker, WorkerPlugin, get_worker

from cardhall.engine import BadInput
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.playing import RecordData
from cardhall.tournaments.running.referee import Referees

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2
_IDLE_SECONDS = 10


class DaskExecutor:
    """A bot's exit ends only a child process, so Dask retries just what a lost machine held."""

    def __init__(self, address: str) -> None:
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise BadInput(
                "No Dask scheduler answers at {address!r}: {why}", address=address, why=str(error)
            ) from error
        self._run = f"cardhall-{uuid.uuid4().hex}"
        self._client.register_plugin(_RefereesPlugin(), name=self._run)
        self._threads, self._counted = 1, -float("inf")
        self._tasks: set[Any] = set()

    @property
    def capacity(self) -> int:
        """Machines may join and leave during a run."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._counted = time.monotonic()
            try:
                self._threads = max(1, sum(self._client.nthreads().values()))
            except (OSError, RuntimeError, AttributeError) as error:
                raise _lost(error) from error
        return self._threads

    def submit(self, job: GameJob) -> "Future[RecordData]":
        result: Future[RecordData] = Future()
        self._send(job, result)
        return result

    def close(self) -> None:
        tasks, self._tasks = self._tasks, set()
        try:
            if self._client.status == "running":
                self._client.cancel(list(tasks))
                self._client.unregister_worker_plugin(self._run)
        finally:
            self._client.close()

    def _send(self, job: GameJob, result: "Future[RecordData]") -> None:
        task = self._client.submit(_play, self._run, version("cardhall"), job, pure=False)
        self._tasks.add(task)  # Dask drops a task to which no reference is left
        task.add_done_callback(partial(self._receive, job, result))

    def _receive(self, job: GameJob, result: "Future[RecordData]", task: Any) -> None:
        if task not in self._tasks:
            return
        try:
            result.set_result(task.result())
        except KilledWorker:  # one game was on several lost machines, which is no bot's fault
            self._send(job, result)
        except BaseException as error:
            result.set_exception(error if isinstance(error, BadInput) else _lost(error))
        self._tasks.discard(task)


def _lost(error: BaseException) -> BadInput:
    return BadInput("The cluster failed: {kind}: {why}", kind=type(error).__name__, why=str(error))


class _RefereesPlugin(WorkerPlugin):
    """One run's referees on one Dask worker."""

    def setup(self, worker: object) -> None:
        # Dask's workers are daemons, which multiprocessing forbids to have children.
        multiprocessing.current_process().daemon = False
        self._lock = threading.Lock()
        self._referees = Referees()
        self._busy = 0
        self._timer: threading.Timer | None = None

    def play(self, job: GameJob) -> RecordData:
        with self._lock:
            self._busy += 1
            referees = self._referees
            if self._timer:
                self._timer.cancel()
        try:
            return referees.play(job)
        finally:
            with self._lock:
                self._busy -= 1
                if not self._busy:
                    self._timer = threading.Timer(_IDLE_SECONDS, self._rest)
                    self._timer.daemon = True
                    self._timer.start()

    def _rest(self) -> None:
        """Lets idle processes go, since a run that was killed never says goodbye."""
        with self._lock:
            if self._busy:
                return
            idle, self._referees = self._referees, Referees()
        idle.close()

    def teardown(self, worker: object) -> None:
        self._referees.close()


def _play(run: str, client_version: str, job: GameJob) -> RecordData:
    if version("cardhall") != client_version:
        raise BadInput(
            "A worker has Cardhall {version}, not {client_version}.",
            version=version("cardhall"),
            client_version=client_version,
        )
    branch = get_worker().plugins[run]
    assert isinstance(branch, _RefereesPlugin)
    return branch.play(job)
