"""Keeps an executor busy with the games that a tournament still lacks."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, replace
from itertools import islice

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.running.executors import Executor
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.recorder import RecordData
from cardhall.tournaments.running.retirement import Retirements, Slot

_POLL_SECONDS = 0.05
_MOST_HELD_BACK = 500


@dataclass
class _Sent:
    slot: Slot
    job: GameJob
    result: "Future[RecordData]"


class Dispatcher:
    """One pass over the games that can be played without waiting for more results."""

    def __init__(self, executor: Executor, progress: Progress, bots: Sequence[BotSpec]) -> None:
        self._executor, self._progress, self._bots = executor, progress, bots
        self._retirements = Retirements()
        self._sent: list[_Sent] = []
        """The games that are under way or held back, in the order of the schedule."""

    def games(
        self, stopped: Callable[[], bool], while_playing: Callable[[], None]
    ) -> Iterator[tuple[RecordData, Record]]:
        """Yields the games as their results become final, each as JSON and as a record.

        It calls `while_playing` often, however long a game takes.
        """
        unplayed = self._unplayed()
        while not stopped():
            running = [sent.result for sent in self._sent if not sent.result.done()]
            # Twice the capacity keeps every worker busy, and the limit keeps memory from growing.
            room = 2 * self._executor.capacity - len(running)
            if len(self._sent) - len(running) < _MOST_HELD_BACK:
                new = [self._send(slot, job) for slot, job in islice(unplayed, max(0, room))]
                self._sent += new
                running += [sent.result for sent in new]
            if not self._sent:
                return
            while_playing()
            wait(running, _POLL_SECONDS, FIRST_COMPLETED)
            if not stopped():
                yield from self._final_games()
        # The signal that stopped the run may have hit its bots too. So a forfeit is dropped here,
        # and its game is played again on resuming.
        self._sent = [
            sent
            for sent in self._sent
            if sent.result.done()
            and not sent.result.exception()
            and "fault" not in sent.result.result()
            and sent.job.retired_seats == self._retirements.retired_seats(sent.slot)
        ]
        yield from self._final_games()

    def _unplayed(self) -> Iterator[tuple[Slot, GameJob]]:
        plan, results = self._progress.plan, self._progress.results
        assert plan.move_seconds
        for stage in self._progress.stages:
            for fixture in stage.fixtures():
                played = results.of(fixture)
                slot = Slot(fixture.entrants, played.faults if played else None)
                self._retirements.schedule(slot)
                if not played:
                    seated = [self._bots[entrant] for entrant in slot.entrants]
                    yield slot, GameJob.of(plan, fixture, seated, plan.move_seconds)

    def _send(self, slot: Slot, job: GameJob) -> _Sent:
        if retired := self._retirements.retired_seats(slot):
            job = replace(job, retired_seats=retired)
        return _Sent(slot, job, self._executor.submit(job))

    def _final_games(self) -> Iterator[tuple[RecordData, Record]]:
        """Yields the finished games that count, and sends again those of a newly retired bot."""
        waiting = []
        for sent in self._sent:
            if sent.job.retired_seats != self._retirements.retired_seats(sent.slot):
                sent.result.cancel()
                waiting.append(self._send(sent.slot, sent.job))
            elif sent.result.done() and self._retirements.is_certain(sent.slot):
                record = Record.from_json(data := sent.result.result())
                self._retirements.settle(sent.slot, record.faults)
                yield data, record
            else:
                waiting.append(sent)
        self._sent = waiting
