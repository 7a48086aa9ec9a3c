"""Plays a live game through its connections alone. Nothing here imports Textual."""

from random import Random

from cardhall.ai.bots.simple import Greedy
from cardhall.tui.live.updates import Viewer
from cardhall.tui.saves.saved_game import SavedGame


async def until_asked(connection):
    """Receives until a person must decide or the game is over, and gives all that came."""
    updates = []
    while connection.latest.waits_for is None and not connection.latest.view.outcome:
        updates.append(await connection.receive())
    return updates


def greedy_action(connection):
    return Greedy().choose(connection.latest.view, Random(0))


async def play_whole_game(game):
    """Seat 0 takes back and redoes every action. Gives the last update and the undos."""
    game.start(move_seconds=60)
    seat, undos = game.connect(Viewer(0)), 0
    try:
        await until_asked(seat)
        while not seat.latest.view.outcome:
            before = seat.latest
            if before.allowed.undo:
                seat.undo(before.step)
                assert (await seat.receive()).step < before.step
                seat.redo(seat.latest.step)
                assert (await seat.receive()).view == before.view
                saved = SavedGame.read(game.file.path)
                assert saved.record.replay().view(0) == before.view
                undos += 1
            assert seat.act(before.step, greedy_action(seat))
            await seat.receive()
            await until_asked(seat)
    finally:
        seat.close()
    return seat.latest, undos
