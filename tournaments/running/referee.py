"""Has games played in a worker, and rules on the bots that kill it or hang in it."""

import threading
from concurrent.futures import BrokenExecutor, CancelledError, ThreadPoolExecutor, wait
from typing import Any

from pebble import ProcessExpired

from cardhall.ai.hosting.scoresheet import NOBODY
from cardhall.ai.hosting.worker import Worker, own_sheet
from cardhall.engine import BadInput
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.playing import forfeited, play_game, too_slow

RecordData = dict[str, Any]
_POLL_SECONDS = 0.05
_ATTEMPTS = 3


class Referees:
    """One worker for each thread that asks for a game."""

    def __init__(self) -> None:
        self._workers: dict[int, Worker] = {}
        self._closed = threading.Event()
        self._lock = threading.Lock()

    def play(self, job: GameJob) -> RecordData:
        """Plays the game to a record. Raises CancelledError if closed meanwhile."""
        for _ in range(_ATTEMPTS):
            if record := self._attempt(job):
                return record
        raise BadInput(f"Worker processes keep dying, through no bot's fault, in deal {job.seed}.")

    def close(self) -> None:
        with self._lock:
            self._closed.set()
        with ThreadPoolExecutor(max(1, len(self._workers))) as together:
            list(together.map(Worker.close, self._workers.values()))

    def _attempt(self, job: GameJob) -> RecordData | None:
        thread = threading.get_ident()
        with self._lock:
            if self._closed.is_set():
                raise CancelledError
            if thread not in self._workers:
                self._workers[thread] = Worker()
            worker = self._workers[thread]
            worker.sheet.clear()
            future = worker.submit(_play_here, job)

        sheet = worker.sheet
        while not wait([future], _POLL_SECONDS).done:
            if self._closed.is_set():
                raise CancelledError
            # A moment's grace lets a bot that is only slow come back with its own record.
            if sheet.seconds_left() < -_POLL_SECONDS:
                seat, actions, trace = sheet.thinking, sheet.actions(), too_slow(job, sheet)
                self._dismiss(thread)
                return _forfeit(job, actions, seat, "timeout", trace)
        try:
            return future.result()
        except BrokenExecutor:
            return None
        except ProcessExpired as error:
            trace = f"Its process ended with status {error.exitcode}."
            return _forfeit(job, sheet.actions(), sheet.thinking, "exit", trace)

    def _dismiss(self, thread: int) -> None:
        with self._lock:
            if self._closed.is_set():
                raise CancelledError
            worker = self._workers.pop(thread)
        worker.close()


def _play_here(job: GameJob) -> RecordData:
    return play_game(job, own_sheet()).to_json()


def _forfeit(
    job: GameJob, actions: list[str], seat: int, kind: str, trace: str
) -> RecordData | None:
    """The record of a game that `seat` broke off; None if that seat was not to blame."""
    record = job.blank_record()
    record.actions = actions
    state = record.opening()
    for action in actions:
        state.apply(state.parse(action))
    if seat == NOBODY or seat != state.to_move or state.outcome:
        return None
    return forfeited(record, state, seat, kind, trace).to_json()
