"""One game between bots, as a worker process plays it."""

import ctypes
import sys
import time
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardhall.ai import Bot
from cardhall.ai.bot import decision_rng
from cardhall.ai.spec import BotSpec
from cardhall.engine import IllegalAction, Record, State
from cardhall.engine.records import forfeit

NOBODY = -1


@dataclass(frozen=True)
class Match:
    """All that it takes to play a game, on any machine."""

    game: str
    rules: Mapping[str, object]
    seed: int
    bots: Sequence[BotSpec]
    bot_key: str
    move_seconds: float
    labels: Mapping[str, Any]
    """Keys for the record that say where the game belongs."""

    def blank_record(self) -> Record:
        seats = range(len(self.bots))
        clocks = {"decisions": [0 for _ in seats], "turn_ms": [[] for _ in seats]}
        names = [bot.name for bot in self.bots]
        return Record(self.game, self.seed, names, self.rules, extra={**self.labels, **clocks})


class Scoresheet(ctypes.Structure):
    """The game so far, in shared memory, so that it outlasts a worker that dies or hangs."""

    _fields_ = [
        ("thinking", ctypes.c_int),
        ("deadline", ctypes.c_double),
        ("length", ctypes.c_int),
        ("text", ctypes.c_ubyte * 2**20),
        ("stack", ctypes.c_char * 2**13),
    ]

    def clear(self) -> None:
        self.thinking, self.length, self.stack = NOBODY, 0, b""

    def note(self, action: str) -> None:
        line = action.encode() + b"\n"
        end = self.length + len(line)
        self.text[self.length : end] = line
        self.length = end

    def actions(self) -> list[str]:
        return bytes(self.text[: self.length]).decode().splitlines()

    def seconds_left(self) -> float:
        """How long the seat that is thinking may still take."""
        return float("inf") if self.thinking == NOBODY else self.deadline - time.monotonic()

    def note_stack(self, thread: int) -> None:
        lines = traceback.format_stack(sys._current_frames()[thread])
        self.stack = "".join(lines).encode()[-(2**13 - 1) :]


def play(match: Match, sheet: Scoresheet) -> Record:
    record = match.blank_record()
    state = record.opening()
    bots: dict[int, Bot] = {}
    thought = [0.0] * state.players
    while state.outcome is None:
        seat, turn = state.to_move, state.turn
        view, rng = state.view(seat), decision_rng(match.bot_key, seat, len(record.actions))
        began = time.perf_counter()
        sheet.deadline, sheet.thinking = time.monotonic() + match.move_seconds, seat
        try:
            if seat not in bots:
                bots[seat] = match.bots[seat].create(match.game)
            action = bots[seat].choose(view, rng)
        except BaseException as error:  # whatever a bot raises is its own fault
            kind = "exit" if isinstance(error, SystemExit) else "exception"
            return forfeited(record, state, seat, kind, traceback.format_exc())
        finally:
            sheet.thinking = NOBODY
        seconds = time.perf_counter() - began
        if seconds > match.move_seconds:
            return forfeited(record, state, seat, "timeout", too_slow(match, sheet))
        try:
            state.apply(action)
        except IllegalAction as error:
            return forfeited(record, state, seat, "illegal", f"{action}: {error}")
        record.actions.append(str(action))
        sheet.note(record.actions[-1])

        # Answers given out of turn count towards the seat's next turn.
        thought[seat] += seconds
        record.extra["decisions"][seat] += 1
        if state.turn != turn or state.outcome:
            record.extra["turn_ms"][turn].append(float(f"{thought[turn] * 1e3:.3g}"))
            thought[turn] = 0.0
    record.outcome = state.outcome
    return record


def too_slow(match: Match, sheet: Scoresheet) -> str:
    stack: str = sheet.stack.decode(errors="replace")
    return f"{stack}It thought for more than {match.move_seconds:g} s."


def forfeited(record: Record, state: State, seat: int, kind: str, trace: str) -> Record:
    record.outcome = forfeit(state, seat)
    record.extra |= {"fault": {"seat": seat, "kind": kind}, "traceback": trace}
    return record
