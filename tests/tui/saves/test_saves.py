"""Games on disk: saves, matches and the history."""

import json
import os
import shutil
import subprocess
import sys
from random import Random
from threading import Event

import pytest

from cardhall.ai.bots.simple import Greedy
from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import background
from cardhall.tui.career.standing import WinRecord, read_standings
from cardhall.tui.career.stored_games import continue_game, whole_history
from cardhall.tui.live.game import LiveGame
from cardhall.tui.preferences import load_config
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import SavedGame, read_all
from cardhall.tui.seating.match import Match
from tests.support.paths import ROOT, SAMPLES
from tests.support.setups import setup_of
from tests.support.systems import needs_posix


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:99], "not valid JSON"),
        (lambda text: "", "not valid JSON"),
        (lambda text: text.replace('"format": 1', '"format": 3'), "has format 3"),
        (lambda text: text.replace('"deals"', '"format": 3, "later": 1, "deals"'), "has format 3"),
        (lambda text: text.replace('"deals": 1', '"deals": "many"'), "deals"),
        (lambda text: text.replace('"deals"', '"owner": 9, "deals"'), "seats differ"),
        (lambda text: text.replace('"deals"', '"rated": true, "deals"'), "lacks its owner"),
        (lambda text: text.replace('"2026-', '"0001-'), "time is impossible"),
        (lambda text: text.replace("[null, null", "[null"), "seats differ"),
        (lambda text: text.replace(": null}", ': {"winners": [7], "scores": [0,0,0]}}'), "winners"),
        (lambda text: json.dumps({**json.loads(text), "sitting": None}), "sitting"),
    ],
)
def test_a_damaged_save_says_why_and_is_kept(tmp_path, change, cause):
    text = change(next((SAMPLES / "games-1" / "saves").glob("*pharao*")).read_text())
    (tmp_path / "save.json").write_text(text)
    [(path, error)] = read_all(tmp_path)
    assert cause in str(error)
    assert path.read_text() == text


def test_the_saves_and_history_of_format_1_open_whole(home):
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    saves = [
        continue_game(SaveFile(path), Config(), {}) for path in (home / "saves").glob("*.json")
    ]
    assert sorted(len(game.steps) for game in saves) == [0, 40]
    history = [saved for _, saved in whole_history(Config())]
    assert all(each.record.replay().outcome == each.record.outcome for each in history)
    primo, pharao = read_standings(Config()).values()
    assert (primo.record(), primo.assisted) == (WinRecord(wins=0, games=1), 1)
    assert pharao.records()["hasty"] == WinRecord(wins=0, games=1)


def finish(game):
    while not game.state.outcome:
        game.take(Greedy().choose(game.state.view(game.state.to_move), Random(0)))


def test_a_match_keeps_its_score_and_rotates_its_starter_in_one_save(home):
    game = LiveGame(setup_of("primo", ["Ada", "greedy", "Cy"], match=Match(3)))
    starters, totals = [], {}
    for deal in range(3):
        finish(game)
        starters.append(game.record.players[0])
        for name, score in zip(game.record.players, game.state.outcome.scores, strict=True):
            totals[name] = totals.get(name, 0) + score
        assert game.setup.match.totals(game.state.outcome) == [
            *map(totals.get, game.record.players)
        ]
        assert len(read_all(home / "saves")) == (deal < 2)
        game = game.next_game()
    assert (starters, game.setup.match.earlier) == (["Ada", "greedy", "Cy"], [])
    assert len(read_all(home / "history")) == 3
    assert list((home / "saves").iterdir()) == []


def test_a_save_gives_back_the_setup_with_its_bots_values():
    config, _ = load_config()
    setup = setup_of("primo", ["Zoë", "lookahead"], rules={"colours": "same"})
    setup.players[1] = config.bot("lookahead").tuned("primo", {"depth": 2})
    game = LiveGame(setup)
    game.take(game.state.parse("end"))
    saved = SavedGame.read(game.file.path)
    game.file.release()
    person, bot = continue_game(SaveFile(game.file.path), config, {}).setup.players
    assert (person, bot.values("primo")["depth"]) == ("Zoë", 2)
    assert saved.record.replay().position() == game.state.position()


def test_two_copies_neither_share_a_file_nor_open_each_others_game():
    one, other = (LiveGame(setup_of("primo", ["You", "greedy"])) for _ in range(2))
    for game in (one, other):
        game.take(game.state.parse("end"))
    assert one.file.path != other.file.path
    with pytest.raises(BadInput, match="open in another window"):
        SaveFile(one.file.path).remove()
    one.file.release()
    SaveFile(one.file.path).claim()


def test_a_slow_disk_holds_up_no_move_and_gets_only_the_newest_save(monkeypatch):
    game, disk_is_ready, written = LiveGame(setup_of("primo", ["Ada", "Ben"])), Event(), []
    monkeypatch.setattr(SavedGame, "write", lambda saved, path: written.append(saved.record))
    background.submit(disk_is_ready.wait, 60)
    for _ in range(3):
        game.take(Greedy().choose(game.state.view(game.state.to_move), Random(0)))
    assert (len(game.steps), written) == (3, [])
    disk_is_ready.set()
    background.wait()
    assert [record.actions for record in written] == [game.record.actions]


@needs_posix
def test_a_save_flushes_its_file_and_then_its_folder(home, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    game = LiveGame(setup_of("primo", ["Ada", "Ben"]))
    game.take(game.state.parse("end"))
    background.wait()
    assert flushed == [game.file.path.stat().st_ino, (home / "saves").stat().st_ino]


SAVING_FOR_EVER = """
from cardhall.tournaments.storage import background
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.updates import Viewer
from tests.support.setups import setup_of

game = LiveGame(setup_of("primo", ["You", "Other"], rules={"jam": "end"}))
while True:
    if len(game.steps) > 8:
        game.undo(Viewer(game.state.to_move), len(game.steps))
    else:
        game.take(game.state.parse("end"))
    background.wait()
    print(flush=True)
"""


@pytest.mark.parametrize("saves", [1, pytest.param(50, marks=pytest.mark.slow)])
def test_a_kill_leaves_a_whole_save_and_no_lock(home, saves):
    command = [sys.executable, "-c", SAVING_FOR_EVER]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as child:
        assert len(child.stdout.read(saves)) == saves
        child.kill()
    [(path, saved)] = read_all(home / "saves")
    assert saved.record.replay()
    SaveFile(path).claim()
