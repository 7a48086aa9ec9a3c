"""Plays one game between bots, inside a worker process."""

import time
import traceback
from dataclasses import asdict

from cardhall.ai import Bot
from cardhall.ai.hosting.scoresheet import NOBODY, Scoresheet
from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine import IllegalAction, Record, State
from cardhall.engine.records import Fault, forfeit
from cardhall.tournaments.results.record_keys import Clocks
from cardhall.tournaments.running.job import GameJob


def play_game(job: GameJob, sheet: Scoresheet) -> Record:
    record = job.blank_record()
    state = record.opening()
    bots: dict[int, Bot] = {}
    clocks = Clocks(record.extra["decisions"], record.extra["turn_ms"])
    thought = [0.0] * state.players
    while state.outcome is None:
        seat, turn = state.to_move, state.turn
        view, rng = state.view(seat), decision_rng(job.bot_key, seat, len(record.actions))
        began = time.perf_counter()
        sheet.deadline, sheet.thinking = time.monotonic() + job.move_seconds, seat
        try:
            if seat not in bots:
                bots[seat] = job.bots[seat].create(job.game)
            action = bots[seat].choose(view, rng)
        except BaseException as error:  # whatever a bot raises is its own fault
            kind = "exit" if isinstance(error, SystemExit) else "exception"
            return forfeited(record, state, seat, kind, traceback.format_exc())
        finally:
            sheet.thinking = NOBODY
        seconds = time.perf_counter() - began
        if seconds > job.move_seconds:
            return forfeited(record, state, seat, "timeout", too_slow(job, sheet))
        try:
            state.apply(action)
        except IllegalAction as error:
            return forfeited(record, state, seat, "illegal", f"{action}: {error}")
        record.actions.append(str(action))
        sheet.note(record.actions[-1])

        # Answers given out of turn count towards the seat's next turn.
        thought[seat] += seconds
        clocks.decisions[seat] += 1
        if state.turn != turn or state.outcome:
            clocks.turn_ms[turn].append(float(f"{thought[turn] * 1e3:.3g}"))
            thought[turn] = 0.0
    record.outcome = state.outcome
    return record


def too_slow(job: GameJob, sheet: Scoresheet) -> str:
    stack: str = sheet.stack.decode(errors="replace")
    return f"{stack}It thought for more than {job.move_seconds:g} s."


def forfeited(record: Record, state: State, seat: int, kind: str, trace: str) -> Record:
    record.outcome = forfeit(state, seat)
    record.extra |= {"fault": asdict(Fault(seat, kind)), "traceback": trace}
    return record
