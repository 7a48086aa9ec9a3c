"""Has games played in workers, and records the forfeit of a bot that kills one or hangs in it."""

import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor

from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.worker import Worker
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.playing import RecordData, forfeit_game, play_game


class Referees:
    """One worker for each thread that asks for a game."""

    def __init__(self) -> None:
        self._workers: dict[int, Worker] = {}
        self._closed = False
        self._lock = threading.Lock()

    def play(self, job: GameJob) -> RecordData:
        """Plays the game to a record. Raises CancelledError if closed meanwhile."""
        with self._lock:
            if self._closed:
                raise CancelledError
            worker = self._workers.setdefault(threading.get_ident(), Worker())
        try:
            record = worker.run(play_game, job)
        except BotFailed as failure:
            record = forfeit_game(job, worker.notes(), failure)
        output = [worker.printed.by(seat) for seat in range(len(job.bots))]
        return record | {"output": output} if any(output) else record

    def close(self) -> None:
        with self._lock:
            self._closed = True
        with ThreadPoolExecutor(max(1, len(self._workers))) as together:
            list(together.map(Worker.close, self._workers.values()))
