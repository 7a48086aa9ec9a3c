"""The worker processes of one machine, which play tournament games and self-play games."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import TypeVar

from cardhall.ai.workers.child import untimed
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.worker import Worker
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.playing import note_of, play_game
from cardhall.tournaments.running.recorder import RecordData

Given = TypeVar("Given")
Made = TypeVar("Made")


class WorkerPool:
    """A pool that keeps one worker process for each thread that calls it."""

    def __init__(self) -> None:
        self._workers: dict[int, Worker] = {}
        self._closed = False
        self._lock = threading.Lock()

    def play(self, job: GameJob) -> RecordData:
        """Plays a game and returns its record. A bot that kills the worker or hangs forfeits.

        Raises CancelledError if the pool is closed meanwhile.
        """
        worker, seats = self._own_worker(), range(len(job.bots))
        notes: list[str] = []
        printed = ["" for _ in seats]
        record = None
        while record is None:
            try:
                record = worker.run(play_game, job, notes)
            except BotFailed as failure:
                notes += [*worker.notes(), note_of(failure)]
            printed = [worker.printed.by(seat) or printed[seat] for seat in seats]
        guarded = record.get("output", printed)
        output = [guarded[seat] or printed[seat] for seat in seats]
        return record | {"output": output} if any(output) else record

    def run(self, work: Callable[[Given], Made], item: Given) -> Made:
        """Calls `work(item)` in a worker, with no time limit. It must not run a user's bot."""
        result: Made = self._own_worker().run(untimed, work, item)
        return result

    def close(self) -> None:
        with self._lock:
            self._closed = True
        with ThreadPoolExecutor(max(1, len(self._workers))) as together:
            list(together.map(Worker.close, self._workers.values()))

    def _own_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise CancelledError
            return self._workers.setdefault(threading.get_ident(), Worker())
