"""Undo, saves, matches and the history, without a screen."""

import json
import subprocess
import sys
from random import Random

import pytest

from cardhall.ai.bots.simple import Greedy
from cardhall.engine import BadInput
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.history import EVERYONE, Tally, statistics
from cardhall.tui.live.playback import Eyes
from cardhall.tui.live.saves import SavedGame, SaveFile, read_all
from cardhall.tui.preferences import load_config
from cardhall.tui.text.words import PlayerNames
from tests.helpers import ROOT, SAMPLES, pharao, pharao_position, primo, primo_position
from tests.tui.scenes import setup_at, setup_of


def played(setup, *actions):
    return LiveGame(setup, actions)


def finish(game):
    while not game.state.outcome:
        game.take(Greedy().choose(game.state.view(game.state.to_move), Random(0)))
    game.save()
    return game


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
    game = played(setup_at(position), *actions)
    reached = game.state.position()
    assert game.undo_is_free == free
    game.undo()
    assert (game.record.actions, game.assisted) == (actions[:left], not free)
    assert game.state.position() == played(game.setup, *actions[:left]).state.position()
    game.redo()
    assert (game.record.actions, game.state.position()) == (actions, reached)


def test_undo_passes_over_answers_that_the_app_gave_and_a_new_action_ends_redo():
    position = pharao_position(hands=["1", "tax", "6"], phase="act")
    game = played(setup_at(position, ["You", "greedy", "greedy"]), "end", "draw", "tax", "allow")
    for action in ("allow", "end", "draw", "end"):
        game.take(game.state.parse(action))
    game.undo()
    assert (game.record.actions, game.can_undo, game.can_redo) == ([], False, True)
    game.take(game.state.parse("end"))
    assert not game.can_redo


def test_among_several_people_everyone_is_asked_so_that_silence_tells_nothing():
    position = pharao_position("tax", phase="act")
    assert played(setup_at(position, ["greedy", "greedy", "Cy"]), "tax", "allow").automatic()
    assert not played(setup_at(position, ["Ada", "greedy", "Cy"]), "tax", "allow").automatic()


def test_each_sight_gets_its_own_story():
    game = played(setup_at(pharao_position()), "draw")
    sights = [0, 1, Eyes.ONLOOKER, Eyes.OPEN]
    assert [len(game.steps[0].events(each)[0].cards) for each in sights] == [1, 0, 0, 1]
    assert [list(game.hands(each)) for each in sights] == [[0], [1], [], [0, 1, 2]]


def test_face_down_cards_are_told_from_the_top():
    names = PlayerNames(["You", "b", "c"], 0)
    assert (
        PRESENTERS["primo"].face_down(primo(), names)[0].text == "Your pile, from the top: 1○ 11●"
    )
    assert PRESENTERS["pharao"].face_down(pharao(), names)[0].text.endswith("8 3 4 1 1 2 6 6")


def test_a_match_keeps_its_score_and_rotates_its_starter_in_one_save(home):
    game, starters, totals = LiveGame(setup_of("primo", ["Ada", "greedy", "Cy"], deals=3)), [], {}
    for deal in range(3):
        finish(game)
        starters.append(game.record.players[0])
        for name, score in zip(game.record.players, game.state.outcome.scores, strict=True):
            totals[name] = totals.get(name, 0) + score
        assert game.setup.totals(game.state.outcome) == [totals[n] for n in game.record.players]
        assert len(read_all(home / "saves")) == (deal < 2)
        game = game.next_game()
    assert (starters, game.setup.earlier) == (["Ada", "greedy", "Cy"], [])
    assert len(read_all(home / "history")) == 3
    assert list((home / "saves").iterdir()) == []


def test_a_save_gives_back_the_sitting_with_its_bots_values():
    config, _ = load_config()
    deeper = config.bot("lookahead").tuned("primo", {"depth": 2})
    game = played(setup_of("primo", ["Zoë", deeper.name], rules={"colours": "same"}), "end")
    game.setup.players[1] = deeper
    game.save()
    saved = SavedGame.read(game.file.path)
    person, bot = saved.setup(config.bot).players
    assert (person, bot.values("primo")["depth"]) == ("Zoë", 2)
    assert saved.record.replay().position() == game.state.position()


def test_two_copies_neither_share_a_file_nor_open_each_others_game():
    one, other = (played(setup_of("primo", ["You", "greedy"]), "end") for _ in range(2))
    one.save()
    other.save()
    assert one.file.path != other.file.path
    with pytest.raises(BadInput, match="open in another window"):
        SaveFile(one.file.path).remove()
    one.file.release()
    SaveFile(one.file.path).claim()


SAVING_FOR_EVER = """
from tests.tui.test_keeping import *
game = LiveGame(setup_of("primo", ["You", "Other"], rules={"jam": "end"}))
while True:
    game.undo() if len(game.steps) > 8 else game.take(game.state.parse("end"))
    game.save()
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


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:99], "not valid JSON"),
        (lambda text: "", "not valid JSON"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "has format 2"),
        (lambda text: text.replace('"deals": 1', '"deals": "many"'), "deals"),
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


def test_the_saves_and_history_of_format_1_open_whole():
    saves, history = (read_all(SAMPLES / "games-1" / each) for each in ("saves", "history"))
    for _, saved in saves + history:
        game = LiveGame(saved.setup(load_config()[0].bot), saved.record.actions)
        assert game.state.outcome == saved.record.outcome
    assert sorted(len(saved.record.actions) for _, saved in saves) == [0, 40]
    found = statistics(saved for _, saved in history)
    assert found["primo", "You", EVERYONE] == Tally(games=1, wins=0, par=0.5, assisted=1)
    assert found["pharao", "You", "hasty"] == Tally(games=1, wins=0, par=1 / 3)
