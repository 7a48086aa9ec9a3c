"""A run keeps the `move_seconds` that it began with."""

import json
import shutil
from dataclasses import replace

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.running.runner import Tournament
from tests.support.paths import SAMPLES
from tests.support.runs import logged

LEAGUE = "tournament primo --bots greedy,random --deals 2"


def limits(folder):
    return {
        json.loads(each.read_text())["move_seconds"] for each in folder.rglob("tournament.json")
    }


@pytest.mark.parametrize(
    "command",
    [
        LEAGUE,
        f"{LEAGUE} --update",
        "duel primo greedy random --deals 1",
        "sweep primo hasty --vary max_nodes=2,3 --deals 1",
        "study primo --vary jam=end --skill greedy,random --deals 1",
        "tune primo vain --games 36",
    ],
)
def test_another_limit_is_refused_and_none_means_the_folders(cardhall, plug_in, tmp_path, command):
    plug_in("vain", "Vain", trusted=True)
    run = command, "--workers 1 --out", tmp_path / "run"
    cardhall(*run, "--move-seconds 20")
    refusal = cardhall(*run, "--move-seconds 60", status=2).stderr
    assert "move_seconds is 20.0 there, not 60.0" in refusal
    cardhall(*run)
    assert limits(tmp_path / "run") == {20}


def test_the_bots_play_under_the_folders_limit_and_not_the_configs(cardhall, plug_in, tmp_path):
    plug_in("stuck", "First", seconds=600)
    cardhall("duel primo stuck greedy --deals 1 --move-seconds 0.7 --out", tmp_path)
    folder = Folder(tmp_path)
    folder.log.unlink()
    Tournament.resume(Config(), folder.plan()).run(folder)
    games = logged(tmp_path).values()
    assert ["more than 0.7 s" in game["traceback"] for game in games] == [True, True]


def test_an_update_in_the_app_keeps_the_limit_of_a_stored_tournament_of_format_3():
    stored = Folder(SAMPLES / "tournament-3").plan()
    update = Tournament.update_of(Config(), stored, ["greedy", "easy"])
    assert (stored.move_seconds, update.plan.move_seconds) == (5, 5)


def test_an_older_folder_takes_the_limit_of_its_next_run_and_says_so(cardhall, tmp_path):
    folder = shutil.copytree(SAMPLES / "tournament-1", tmp_path / "old")
    assert cardhall("results --json", folder)["move_seconds"] is None
    log = folder / "games.jsonl"
    log.write_bytes(log.read_bytes()[:-9])
    command = "tournament primo --bots greedy,random,hasty --kind knockout --out", folder
    assert "From now on the limit is 20 s." in cardhall(*command, "--move-seconds 20").stderr
    assert (Folder(folder).plan().format, limits(folder), len(logged(folder))) == (3, {20}, 16)


def test_the_app_resumes_an_older_folder_with_the_limit_of_its_table_in_the_config(home):
    (home / "config.toml").write_text("[tournaments.league]\nmove_seconds = 7")
    stored = Folder(SAMPLES / "tournament-1").plan()
    assert Tournament.resume(Config(), stored).plan.move_seconds == 60
    assert Tournament.resume(Config(), replace(stored, name="league")).plan.move_seconds == 7
