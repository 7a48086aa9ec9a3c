"""Keeps the record, the forfeits and the clocks of a tournament's game while it is played."""

from dataclasses import asdict, replace
from typing import Any

from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.ai.workers.answers import illegal
from cardhall.ai.workers.sandbox.workspace import guards_in_force
from cardhall.ai.workers.shared_status import Deadline
from cardhall.engine import Record
from cardhall.engine.core.errors import IllegalAction
from cardhall.engine.games import find_game
from cardhall.engine.records import RETIRED, Fault, ends_game, outcome_after
from cardhall.tournaments.results.record_keys import Clocks, fault_keys
from cardhall.tournaments.running.job import GameJob

RecordData = dict[str, Any]
"""A game's record as JSON-ready data."""


class GameRecorder:
    """A game in progress, with its record, its forfeits and each seat's thinking time."""

    def __init__(self, job: GameJob) -> None:
        self._job = job
        self.record = Record(job.game, job.seed, [bot.name for bot in job.bots], job.rules)
        self.loop = GameLoop(self.record, job.bot_key)
        self.state = self.loop.state
        self.forfeits: dict[int, tuple[Fault, str]] = {}
        """The forfeit and its traceback for each seat that a stand-in now plays."""
        self._clocks = Clocks.at_zero(self.state.players)
        self._queued: list[int] = []
        self._in_turn = [0.0] * self.state.players
        self._in_game = [0.0] * self.state.players

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None or (
            bool(self.forfeits) and ends_game(self._faults(), self.state.players)
        )

    def deadline(self, seat: int) -> Deadline:
        """Returns the time that a seat has for its next action, which its time bank may shorten."""
        bank, limit = self._job.game_seconds, self._job.move_seconds
        if bank and (left := bank - self._in_game[seat]) < limit:
            return Deadline(left, bank)
        return Deadline(limit)

    def take(self, notation: str, seconds: float) -> None:
        """Takes a bot's action and counts its time. Raises BotFailed if the action is illegal."""
        seat, turn = self.state.to_move, self.state.turn
        try:
            action = self.state.parse(notation)
        except IllegalAction as refusal:
            raise illegal(seat, notation, refusal, seconds, self._same_answer()) from None
        self.loop.apply(action)
        if seat not in self.forfeits:
            self._charge(seat, seconds)
        if (self.state.turn != turn or self.state.outcome) and turn not in self.forfeits:
            self._end_turn(turn)

    def mark_queued(self) -> None:
        """Notes that the next action came with an earlier one, in the same answer of its bot."""
        self._queued.append(len(self.record.actions))

    def forfeit(self, seat: int, kind: str, trace: str, seconds: float) -> None:
        if kind != RETIRED:
            self._charge(seat, seconds)
            self._end_turn(seat)
        self.forfeits[seat] = Fault(seat, kind, len(self.record.actions)), trace

    def written(self) -> RecordData:
        """Returns the record of the game, which must be over."""
        extra = asdict(self._job.labels) if self._job.labels else {}
        extra |= asdict(self._clocks) | fault_keys(list(self.forfeits.values()))
        if self._queued:
            extra["queued"] = self._queued
        if self.state.outcome:
            extra["ending"] = find_game(self._job.game).ending(self.state.view(None))
        if any(bot.entry for bot in self._job.bots):
            extra["guards"] = [
                bot.entry and [guard.value for guard in guards_in_force() if bot.is_guarded]
                for bot in self._job.bots
            ]
        outcome = outcome_after(self._faults(), self.state.scores())
        return replace(self.record, outcome=outcome, extra=extra).to_json()

    def _same_answer(self) -> list[str]:
        """Lists the actions that came before the next one in its bot's answer."""
        start = len(self.record.actions)
        while start in self._queued:
            start -= 1
        return self.record.actions[start:]

    def _faults(self) -> list[Fault]:
        return [fault for fault, _ in self.forfeits.values()]

    def _charge(self, seat: int, seconds: float) -> None:
        """Adds thinking time to a seat. An answer out of turn counts towards its next turn."""
        self._in_turn[seat] += seconds
        self._in_game[seat] += seconds
        self._clocks.decisions[seat] += 1

    def _end_turn(self, seat: int) -> None:
        self._clocks.turn_ms[seat].append(float(f"{self._in_turn[seat] * 1e3:.3g}"))
        self._in_turn[seat] = 0.0
