"""Plays one game between bots, inside a worker process."""

import json
from collections.abc import Sequence

from cardhall.ai.bots.simple import Greedy
from cardhall.ai.workers.child import note
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.seats import SeatedBots
from cardhall.engine.records import RETIRED
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.running.recorder import GameRecorder, RecordData

_QUEUED = "queued"
"""The note that stands before an action for which its bot was not asked again."""
_FRESH_BOT_SECONDS = 2.0
"""The thinking time in a game after which a bot is no longer created again for each decision, since
a bot can be slow to start."""


def play_game(job: GameJob, notes: Sequence[str] = ()) -> RecordData:
    """Plays a game, and returns its record. `greedy` finishes the seat of a bot that forfeits.

    Each action and forfeit is also noted in shared memory. If this process dies, another carries on
    from those `notes`.
    """
    recorder, bots = GameRecorder(job), SeatedBots()
    for seat in job.retired_seats:
        if not recorder.is_over:
            recorder.forfeit(seat, RETIRED, "It was retired, after too many time-outs.", 0.0)
    for line in notes:
        _repeat(recorder, line)
    try:
        _play_on(recorder, job, bots)
    finally:
        for seat in range(len(job.bots)):
            bots.dismiss(seat)
    output = [bots.printed.get(seat, "") for seat in range(len(job.bots))]
    return recorder.written() | ({"output": output} if any(output) else {})


def note_of(failure: BotFailed) -> str:
    """Writes a forfeit as one line of a game's notes."""
    return json.dumps([failure.seat, failure.kind, failure.trace, failure.seconds])


def _repeat(recorder: GameRecorder, line: str) -> None:
    if line.startswith("["):
        recorder.forfeit(*json.loads(line))
    elif line == _QUEUED:
        recorder.mark_queued()
    else:
        seconds, notation = line.split(maxsplit=1)
        recorder.take(notation, float(seconds))


def _play_on(recorder: GameRecorder, job: GameJob, bots: SeatedBots) -> None:
    fresh_bot_seconds = 0.0
    while not recorder.is_over:
        seat, rng = recorder.state.to_move, recorder.loop.rng()
        view = recorder.state.view(seat)
        try:
            if seat in recorder.forfeits:
                notation, seconds = str(Greedy().choose(view, rng)), 0.0
            else:
                if bots.has_queued(view):
                    recorder.mark_queued()
                    note(_QUEUED)
                notation, seconds = bots.ask(job.bots[seat], view, rng, recorder.deadline(seat))
            recorder.take(notation, seconds)
        except BotFailed as failure:
            recorder.forfeit(seat, failure.kind, failure.trace, failure.seconds)
            note(note_of(failure))
            bots.dismiss(seat)
            continue
        note(f"{seconds:.3g} {recorder.record.actions[-1]}")
        if seat == job.fresh_bot_seat and fresh_bot_seconds < _FRESH_BOT_SECONDS:
            fresh_bot_seconds += seconds
            bots.forget(seat)
