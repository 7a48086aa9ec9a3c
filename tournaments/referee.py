"""Has matches played in a worker, and rules on the bots that kill it or hang in it."""

import threading
from concurrent.futures import BrokenExecutor, CancelledError, Future, ThreadPoolExecutor, wait
from typing import Any

from pebble import ProcessExpired

from cardhall.engine import BadInput
from cardhall.tournaments.match import NOBODY, Match, forfeited, play, too_slow
from cardhall.tournaments.worker import Worker, own_sheet

RecordData = dict[str, Any]
_POLL_SECONDS = 0.05
_ATTEMPTS = 3


class Referees:
    """One worker for each thread that asks for a match."""

    def __init__(self) -> None:
        self._workers: dict[int, Worker] = {}
        self._closed = threading.Event()
        self._lock = threading.Lock()

    def officiate(self, match: Match) -> RecordData:
        """Plays the match to a record. Raises CancelledError if closed meanwhile."""
        for _ in range(_ATTEMPTS):
            if record := self._attempt(match):
                return record
        raise BadInput(f"Worker processes keep dying, through no bot's fault, in {match.labels}.")

    def close(self) -> None:
        with self._lock:
            self._closed.set()
        with ThreadPoolExecutor(max(1, len(self._workers))) as together:
            list(together.map(Worker.close, self._workers.values()))

    def _attempt(self, match: Match) -> RecordData | None:
        thread = threading.get_ident()
        with self._lock:
            if self._closed.is_set():
                raise CancelledError
            if thread not in self._workers:
                self._workers[thread] = Worker()
            worker = self._workers[thread]
            worker.sheet.clear()
            future = worker.submit(_play_here, match)

        sheet = worker.sheet
        while not wait([future], _POLL_SECONDS).done:
            if self._closed.is_set():
                raise CancelledError
            # A moment's grace lets a bot that is only slow come back with its own record.
            if sheet.seconds_left() < -_POLL_SECONDS:
                seat, actions, trace = sheet.thinking, sheet.actions(), too_slow(match, sheet)
                self._dismiss(thread)
                return _forfeit(match, actions, seat, "timeout", trace)
        try:
            return future.result()
        except BrokenExecutor:
            return None
        except ProcessExpired as error:
            trace = f"Its process ended with status {error.exitcode}."
            return _forfeit(match, sheet.actions(), sheet.thinking, "exit", trace)

    def _dismiss(self, thread: int) -> None:
        with self._lock:
            if self._closed.is_set():
                raise CancelledError
            worker = self._workers.pop(thread)
        worker.close()


class LocalHall:
    """Plays matches on this machine's cores."""

    def __init__(self, workers: int) -> None:
        self.capacity = workers
        self._referees = Referees()
        self._threads = ThreadPoolExecutor(workers)

    def submit(self, match: Match) -> "Future[RecordData]":
        return self._threads.submit(self._referees.officiate, match)

    def close(self) -> None:
        self._referees.close()
        self._threads.shutdown(cancel_futures=True)


def _play_here(match: Match) -> RecordData:
    return play(match, own_sheet()).to_json()


def _forfeit(
    match: Match, actions: list[str], seat: int, kind: str, trace: str
) -> RecordData | None:
    """The record of a game that `seat` broke off; None if that seat was not to blame."""
    record = match.blank_record()
    record.actions = actions
    state = record.opening()
    for action in actions:
        state.apply(state.parse(action))
    if seat == NOBODY or seat != state.to_move or state.outcome:
        return None
    return forfeited(record, state, seat, kind, trace).to_json()
