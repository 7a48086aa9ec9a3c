"""A game in progress, with no screen."""

import asyncio
import json
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from cardhall.ai.analysis.hint import ask_coach
from cardhall.ai.workers.async_worker import AsyncWorker
from cardhall.engine import Record, new_game
from cardhall.engine.core.errors import IllegalAction
from cardhall.tournaments.config.merged import Config
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.updates import SPECTATOR, Viewer
from cardhall.tui.saves.saved_game import read_all
from cardhall.tui.seating.setup import random_deal
from tests.support.loops import in_a_loop
from tests.support.paths import ROOT
from tests.support.positions import pharao_position, primo_position
from tests.support.setups import setup_at, setup_of

WHOLE_GAME = """
import asyncio, json, sys
from cardhall.tui.live.game import LiveGame
from tests.support.headless import play_whole_game
from tests.support.setups import setup_of

game = LiveGame(setup_of(sys.argv[1], ["Ada", "bad", "hasty"]))
last, undos = asyncio.run(play_whole_game(game))
print(json.dumps({
    "undos": undos,
    "takeovers": [[each.seat, each.kind] for each in last.takeovers],
    "record": last.record.to_json(),
    "terminal": sorted({"textual", "rich", "click"} & set(sys.modules)),
}))
"""


def seat_of(setup, *actions, seat=0):
    game = LiveGame(setup, actions)
    return game, game.connect(Viewer(seat))


@pytest.mark.parametrize(
    ("game", "how", "kind"), [("primo", "die", "exit"), ("pharao", "illegal", "illegal")]
)
def test_a_whole_game_with_undo_saves_and_a_failing_bot_never_imports_textual(
    home, plug_in, game, how, kind
):
    plug_in("bad", "Faulty", how=how)
    told = json.loads(subprocess.check_output([sys.executable, "-c", WHOLE_GAME, game], cwd=ROOT))
    assert (told["terminal"], told["takeovers"]) == ([], [[1, kind]])
    assert told["undos"] > 10
    [(_, finished)] = read_all(home / "history")
    assert finished.record.replay().outcome == Record.from_json(told["record"]).outcome
    assert (finished.sitting.assisted, read_all(home / "saves")) == (True, [])


@in_a_loop
async def test_a_plug_in_at_a_table_has_a_process_of_its_own_and_a_secret_deal(own_bot):
    own_bot("it", "import os\nreturn 'end' if os.getsid(0) == os.getpid() else None")
    own_bot("mine", trusted=True)
    it, mine = map(Config().bot, ("it", "mine"))
    view = new_game("primo", 2, 1).view(0)
    with closing(AsyncWorker(10)) as worker:
        assert await worker.choose(it, view, Random(0)) == "end"
        assert list(map(str, await worker.run(ask_coach, it, view))) == ["end"]
    assert max(random_deal(["You", mine]) for _ in range(9)) < 1_000_000
    assert max(random_deal(["You", it]) for _ in range(9)) > 2**40


@pytest.mark.parametrize(
    ("position", "actions", "free", "left"),
    [
        (primo_position(), ["play 8y A", "play 7b A"], True, 1),
        (primo_position(), ["play 8y A", "end", "end"], False, 1),
        (pharao_position(), ["score a"], True, 0),
        (pharao_position(), ["draw"], False, 0),
        (pharao_position(), ["take 5"], False, 0),
        (pharao_position(), ["draw", "build a 2222/333/44/5"], True, 1),
        (pharao_position(), ["draw", "thief 1a 5", "pharaoh"], False, 1),
    ],
)
def test_undo_is_free_until_a_card_is_revealed_or_another_player_acts(
    position, actions, free, left
):
    game, seat = seat_of(setup_at(position), *actions)
    reached = game.state.position()
    assert seat.latest.allowed.undo_is_free == free
    seat.undo(len(actions))
    assert (game.record.actions, seat.catch_up().assisted) == (actions[:left], not free)
    assert game.state.position() == LiveGame(game.setup, actions[:left]).state.position()
    seat.redo(left)
    assert (game.record.actions, game.state.position()) == (actions, reached)


def test_undo_passes_over_answers_that_the_app_gave_and_a_new_action_ends_redo():
    position = pharao_position(hands=["3", "tax", "6"], phase="act")
    actions = ["end", "draw", "tax", "allow", "allow", "end", "draw", "end"]
    game, seat = seat_of(setup_at(position), *actions)
    seat.undo(len(actions))
    assert (game.record.actions, seat.catch_up().allowed.undo) == ([], False)
    assert seat.latest.allowed.redo
    seat.act(0, game.state.parse("end"))
    for action in ("draw", "end", "draw", "end"):
        game.take(game.state.parse(action))
    assert (seat.catch_up().allowed.act, seat.latest.allowed.redo) == (True, False)


def test_a_request_counts_only_from_the_seat_to_move_and_for_the_present_step():
    game, ada = seat_of(setup_at(primo_position(), ["Ada", "Ben"]))
    ben, spectator = game.connect(Viewer(1)), game.connect(SPECTATOR)
    play, end = game.state.parse("play 8y A"), game.state.parse("end")
    assert (ben.act(0, play), spectator.act(0, play)) == (False, False)
    assert (ada.act(0, play), ada.act(0, end)) == (True, False)
    ada.undo(0)
    ben.undo(1)
    assert game.record.actions == ["play 8y A"]
    with pytest.raises(IllegalAction):
        ada.act(1, play)


@pytest.mark.parametrize(("first", "asked"), [("greedy", None), ("Ada", 2)])
def test_among_several_people_everyone_is_asked_so_that_silence_tells_nothing(first, asked):
    setup = setup_at(pharao_position("tax", phase="act"), [first, "greedy", "Cy"])
    assert seat_of(setup, "tax", "allow", seat=2)[1].latest.waits_for == asked


@pytest.mark.parametrize(("second", "alone"), [("greedy", True), ("Ben", False)])
def test_only_a_person_alone_sees_the_deals_number_and_nobody_sees_another_hand(second, alone):
    game, seat = seat_of(setup_of("primo", ["Ada", second]), "end", "end")
    assert seat.latest.deal == (7 if alone else None)
    assert (seat.decision(0).view.seat, seat.decision(1), game.sitting.assisted) == (0, None, False)


def test_each_viewer_gets_its_own_story():
    game = LiveGame(setup_at(pharao_position()), ["draw"])
    viewers = [Viewer(0), Viewer(1), SPECTATOR, Viewer(1, sees_all=True)]
    updates = [game.connect(each).latest for each in viewers]
    assert [len(each.log[0][0].cards) for each in updates] == [1, 0, 0, 1]
    assert [list(each.hands) for each in updates] == [[0], [1], [], [0, 1, 2]]
    assert [len(each.face_down.get(None, ())) for each in updates] == [0, 0, 0, 7]


@pytest.mark.parametrize("viewer", [Viewer(0), SPECTATOR], ids=["seat", "spectator"])
@pytest.mark.parametrize(
    ("one", "other", "actions"),
    [
        (
            primo_position(hands=["8y 7b", "5y 12b take"], piles=["1b", "2b 4b 9b 11y 11b"]),
            primo_position(hands=["8y 7b", "5y 11y 11b"], piles=["1b", "9b take 4b 12b 2b"]),
            ["play 8y A", "end", "play 5y F", "end", "end", "exchange", "play 7b A"],
        ),
        (
            pharao_position(hands=["1 1 1 2 3 3 thief", "2 pharaoh", "6 7"], deck="8 9 4 1 2 6 6"),
            pharao_position(hands=["1 1 1 2 3 3 thief", "6 6", "2 4"], deck="8 7 2 9 1 pharaoh 6"),
            ["draw", "thief 1a 7", "allow", "discard 8", "draw", "end", "draw"],
        ),
    ],
    ids=["primo", "pharao"],
)
@in_a_loop
async def test_all_that_a_viewer_is_sent_is_equal_for_two_deals_that_look_alike_to_it(
    one, other, actions, viewer
):
    async def sent(position, deal, viewer):
        people = ["Ada", "Ben", "Cy"][: len(position["hands"])]
        game = LiveGame(setup_at(position, people, deal=deal))
        connection = game.connect(viewer)
        updates = [connection.latest]
        for start in actions:
            game.take(next(a for a in game.state.legal_actions() if str(a).startswith(start)))
            updates.append(await connection.receive())
        return updates, [connection.decision(step) for step in range(len(actions))]

    assert await sent(one, 1, viewer) == await sent(other, 2, viewer)
    assert await sent(one, 1, Viewer(1)) != await sent(other, 2, Viewer(1))


@in_a_loop
async def test_bots_wait_for_the_screen_and_a_fault_in_the_game_reaches_it(monkeypatch):
    game = LiveGame(setup_of("primo", ["greedy", "greedy"]))
    game.start(move_seconds=60)
    with closing(game.connect(Viewer(0, sees_all=True))) as watcher:
        assert (await watcher.receive()).step == 1
        await asyncio.sleep(0.2)
        assert len(game.steps) == 1
        monkeypatch.setattr(game, "take", lambda action: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await watcher.receive()
