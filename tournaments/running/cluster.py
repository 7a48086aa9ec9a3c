"""Plays games on a Dask cluster. It needs the `cluster` extra."""

import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from distributed import Client, KilledWorker

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.tournaments.running.cluster_worker import (
    code_checksum,
    end_run,
    play_on_worker,
    work_on_worker,
)
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.recorder import RecordData
from cardhall.tournaments.running.worker_pool import Given, Made

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2
_SENDINGS = 2
"""How often a game is sent before its workers' deaths are an error. Once may be bad luck."""


class DaskExecutor:
    """An executor that plays games on the workers of a Dask cluster.

    Bots run in child processes there, so Dask retries a game only if its machine is lost.
    """

    def __init__(self, address: str, notify: Callable[[Message], object]) -> None:
        try:
            self._client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        # Dask raises TypeError for a TLS address that has no keys.
        except (OSError, ValueError, TypeError) as error:
            raise BadInput(
                "No Dask scheduler answers at {address!r}: {why}", address=address, why=str(error)
            ) from error
        self._run = f"cardhall-{uuid.uuid4().hex}"
        self._notify = notify
        self._threads, self._counted = 1, -float("inf")
        self._tasks: set[Any] = set()
        self._bots: dict[int, tuple[BotSpec, Any]] = {}

    @property
    def capacity(self) -> int:
        """Returns the cluster's number of threads, which changes as machines join and leave."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._counted = time.monotonic()
            try:
                threads = sum(self._client.nthreads().values())
            except (OSError, RuntimeError, AttributeError) as error:
                raise _lost(error) from error
            if self._threads and not threads:
                self._notify(Message("The cluster has no workers. Waiting for one to join."))
            self._threads = threads
        return max(1, self._threads)

    def submit(self, job: GameJob) -> "Future[RecordData]":
        result: Future[RecordData] = Future()
        result.set_running_or_notify_cancel()  # so that it cannot be cancelled before it is set
        self._send(job, result, _SENDINGS)
        return result

    def map(self, work: Callable[[Given], Made], items: list[Given]) -> Iterator[Made]:
        """Calls Cardhall's own function `work` on each item, and yields the results in order."""
        self.capacity  # noqa: B018 (reading it tells the user if there is no worker)
        sent = [
            self._client.submit(work_on_worker, code_checksum(), work, item, pure=False)
            for item in items
        ]
        for task in sent:
            try:
                yield task.result()
            except BadInput:
                raise
            except Exception as error:
                raise _lost(error) from error

    def close(self) -> None:
        tasks, self._tasks = self._tasks, set()
        try:
            if self._client.status == "running":
                self._client.cancel(list(tasks))
                self._client.run(end_run, self._run, on_error="ignore")
        finally:
            self._client.close()

    def _send(self, job: GameJob, result: "Future[RecordData]", sendings_left: int) -> None:
        bots, bare = list(map(self._on_cluster, job.bots)), replace(job, bots=())
        task = self._client.submit(
            play_on_worker, self._run, code_checksum(), bare, bots, pure=False
        )
        self._tasks.add(task)  # Dask drops a task to which no reference is left
        task.add_done_callback(partial(self._receive, job, result, sendings_left - 1))

    def _on_cluster(self, bot: BotSpec) -> object:
        """Returns a task that yields a user's bot, so that its files are sent only once."""
        if not bot.entry:
            return bot
        if id(bot) not in self._bots:
            self._bots[id(bot)] = bot, self._client.submit(copy, bot, pure=False)
        return self._bots[id(bot)][1]

    def _receive(
        self, job: GameJob, result: "Future[RecordData]", sendings_left: int, task: Any
    ) -> None:
        if task not in self._tasks:
            return
        try:
            result.set_result(task.result())
        except KilledWorker:  # Dask has already tried it on several workers
            if sendings_left:
                self._send(job, result, sendings_left)
            else:
                result.set_exception(_keeps_killing(job))
        except BaseException as error:
            result.set_exception(error if isinstance(error, BadInput) else _lost(error))
        self._tasks.discard(task)


def _lost(error: BaseException) -> BadInput:
    return BadInput("The cluster failed: {kind}: {why}", kind=type(error).__name__, why=str(error))


def _keeps_killing(job: GameJob) -> BadInput:
    return BadInput(
        "The cluster's workers keep dying in a game between {bots}. The finished games are kept.",
        bots=", ".join(bot.name for bot in job.bots),
    )
