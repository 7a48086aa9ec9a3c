"""Plays one game between bots, inside a worker process."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.ai.workers.child import note
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.seats import SeatedBots, illegal
from cardhall.engine import Outcome, Record
from cardhall.engine.core.errors import IllegalAction
from cardhall.engine.games import find_game
from cardhall.engine.records import Fault, forfeit
from cardhall.tournaments.results.record_keys import Clocks
from cardhall.tournaments.running.job import GameJob

RecordData = dict[str, Any]
"""A game's record as JSON-ready data."""
_FRESH_BOT_SECONDS = 2.0
"""The thinking time in a game after which a bot is no longer created again for each decision, since
a bot can be slow to start."""


class GameRecorder:
    """A game in progress, with its record and each seat's thinking time."""

    def __init__(self, job: GameJob) -> None:
        self._job = job
        self.record = Record(job.game, job.seed, [bot.name for bot in job.bots], job.rules)
        self.loop = GameLoop(self.record, job.bot_key)
        self.state = self.loop.state
        self._clocks = Clocks.at_zero(self.state.players)
        self._thought = [0.0] * self.state.players

    def take(self, notation: str, seconds: float) -> None:
        """Takes a bot's action and counts its time. Raises BotFailed if the action is illegal."""
        seat, turn = self.state.to_move, self.state.turn
        try:
            action = self.state.parse(notation)
        except IllegalAction as refusal:
            raise illegal(seat, notation, refusal, seconds) from None
        self.loop.apply(action)
        self._charge(seat, seconds)
        if self.state.turn != turn or self.state.outcome:
            self._end_turn(turn)

    def finished(self) -> RecordData:
        ending = find_game(self._job.game).ending(self.state.view(None))
        return self._written(self.state.outcome, {"ending": ending})

    def forfeited(self, failure: BotFailed) -> RecordData:
        self._charge(failure.seat, failure.seconds)
        self._end_turn(failure.seat)
        fault = {"fault": asdict(Fault(failure.seat, failure.kind)), "traceback": failure.trace}
        return self._written(forfeit(self.state, failure.seat), fault)

    def _charge(self, seat: int, seconds: float) -> None:
        """Adds thinking time to a seat. An answer out of turn counts towards its next turn."""
        self._thought[seat] += seconds
        self._clocks.decisions[seat] += 1

    def _end_turn(self, seat: int) -> None:
        self._clocks.turn_ms[seat].append(float(f"{self._thought[seat] * 1e3:.3g}"))
        self._thought[seat] = 0.0

    def _written(self, outcome: Outcome | None, end: dict[str, Any]) -> RecordData:
        labels = asdict(self._job.labels) if self._job.labels else {}
        extra = labels | asdict(self._clocks) | end
        return replace(self.record, outcome=outcome, extra=extra).to_json()


def play_game(job: GameJob) -> RecordData:
    """Plays a game, and returns its record, which is a forfeit if a bot fails.

    Each action is also noted in shared memory, so that `forfeit_game` can make the record if this
    process dies.
    """
    recorder, bots = GameRecorder(job), SeatedBots(job.move_seconds)
    fresh_bot_seconds = 0.0
    try:
        for view in recorder.loop.decisions():
            seat = view.to_move
            notation, seconds = bots.ask(job.bots[seat], view, recorder.loop.rng())
            recorder.take(notation, seconds)
            note(f"{seconds:.3g} {recorder.record.actions[-1]}")
            if seat == job.fresh_bot_seat and fresh_bot_seconds < _FRESH_BOT_SECONDS:
                fresh_bot_seconds += seconds
                bots.forget(seat)
    except BotFailed as failure:
        return recorder.forfeited(failure)
    return recorder.finished()


def forfeit_game(job: GameJob, notes: Iterable[str], failure: BotFailed) -> RecordData:
    """Rebuilds the record of a game whose worker died or hung, from the actions that it noted."""
    recorder = GameRecorder(job)
    for line in notes:
        seconds, notation = line.split(maxsplit=1)
        recorder.take(notation, float(seconds))
    return recorder.forfeited(failure)
