"""A league whose entrants change."""

import json
import shutil

import pytest

from tests.support.paths import SAMPLES
from tests.support.runs import logged

SOURCE = """
from cardhall.ai import Bot
from cardhall.ai.toolkit import greedy

class It(Bot):
    def choose(self, view, rng):
        return view.some_actions(1)[0] if len(view.events) % {lapse} == 0 else greedy(view)
"""


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    """Bots that use no randomness, in the folder `class`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class").mkdir()

    def write(**lapses):
        for name, lapse in lapses.items():
            (tmp_path / "class" / f"{name}.py").write_text(SOURCE.format(lapse=lapse))

    return write


def results(document):
    return {key: value for key, value in document.items() if key not in ("timing", "folder")}


@pytest.mark.parametrize(
    "settings",
    [
        "primo --deals 2",
        pytest.param("pharao --deals 3", marks=pytest.mark.slow),
        pytest.param("primo --seats 5 --deals 2", marks=pytest.mark.slow),
        pytest.param("primo --kind knockout --deals 2", marks=pytest.mark.slow),
        pytest.param("primo --seats 3 --tables 3 --deals 2", marks=pytest.mark.slow),
    ],
)
def test_an_update_equals_a_fresh_run_and_deletes_nothing(cardhall, hand_in, tmp_path, settings):
    command, log = (
        f"tournament {settings} --bots class --seed 1 --trusted --json",
        tmp_path / "a" / "games.jsonl",
    )
    hand_in(ann=3, cem=5, dan=7, eva=11)
    cardhall(command, "--update --out a")
    before = log.read_bytes()
    hand_in(bea=4, dan=13)
    (tmp_path / "class" / "eva.py").unlink()

    updated = cardhall(command, "--update --out a")
    assert results(updated) == results(cardhall(command, "--out fresh"))
    assert log.read_bytes().startswith(before)
    assert cardhall("results a --json") == updated
    assert cardhall("replay --check --json", log)["games"] == len(logged(log.parent))


def test_only_what_is_new_is_played_and_announced_first(cardhall, hand_in, tmp_path):
    command = "tournament primo --deals 2 --out a --bots"
    hand_in(ann=3, cem=5)
    cardhall(command, "class,greedy,easy")
    before = logged(tmp_path / "a")
    hand_in(bea=4, cem=7)
    assert "--update" in cardhall(command, "class,greedy", status=2).stderr

    told = cardhall(command, "class,greedy --update").stderr.splitlines()[0]
    assert told == (
        "New: bea. Changed: cem. Withdrawn: easy. 4 games still count. 20 games are to be played."
    )
    new = [game for id_, game in logged(tmp_path / "a").items() if id_ not in before]
    assert len(new) == 20
    assert all({"bea", "cem"} & set(game["players"]) for game in new)

    hand_in(cem=5)  # the first version, whose games were kept
    (tmp_path / "class" / "bea.py").unlink()
    assert "Nothing is left to play." in cardhall(command, "easy,greedy,class --update").stderr


def test_an_interrupted_update_resumes_with_or_without_the_flag(cardhall, tmp_path):
    command, log = "tournament primo --deals 2 --json --bots", tmp_path / "games.jsonl"
    cardhall(command, "greedy,random --out", tmp_path)
    whole = cardhall(command, "easy,greedy,random --update --out", tmp_path)
    for flag in ("--update --out", "--out"):
        log.write_bytes(log.read_bytes()[:-5000])
        assert results(cardhall(command, "easy,greedy,random", flag, tmp_path)) == results(whole)


def test_entrants_in_another_order_keep_the_games_that_seat_them_alike(cardhall, tmp_path):
    command = "tournament primo --seats 3 --deals 1 --update --json --bots"
    first = cardhall(command, "greedy,easy,Puddle --out", tmp_path)
    cardhall(command, "easy,Puddle,greedy --out", tmp_path)
    assert len(logged(tmp_path)) == 3
    cardhall(command, "easy,greedy,Puddle --out", tmp_path)  # the other way round the table
    assert len(logged(tmp_path)) == 6
    assert results(cardhall(command, "greedy,easy,Puddle --out", tmp_path)) == results(first)


def test_a_folder_of_the_first_release_is_updated(cardhall, tmp_path):
    folder = shutil.copytree(SAMPLES / "tournament-1", tmp_path / "old")
    plan, before = json.loads((folder / "tournament.json").read_text()), logged(folder)
    command = f"tournament primo --kind knockout --seed {plan['seed']} --update --out"
    told = cardhall(command, folder, "--bots greedy,random,easy").stderr
    assert "New: easy. Withdrawn: hasty. 4 games still count." in told
    assert before.items() < logged(folder).items()


def test_the_stored_sample_of_an_updated_league_opens(cardhall):
    result = cardhall("results --json", SAMPLES / "tournament-2")
    assert (result["games"], len(logged(SAMPLES / "tournament-2"))) == (6, 12)
    assert {each["bot"] for each in result["standings"]} == {"greedy", "easy", "hasty"}


def test_a_forfeit_in_an_update_can_be_repeated(cardhall, plug_in, tmp_path):
    plug_in("faulty", "Faulty")
    cardhall("tournament primo --deals 1 --bots greedy,easy --out", tmp_path)
    told = cardhall("tournament primo --deals 1 --bots faulty,easy --update --out", tmp_path).stderr
    repeat = told.partition("To repeat it, without guards: cardhall ")[2].splitlines()[0]
    assert "ZeroDivisionError" in cardhall(repeat, status=2).output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--seed 2", "seed is 1 there"),
        ("--rules jam=end", "rules.jam"),
        ("--deals 1", "deals is 2"),
    ],
)
def test_an_update_changes_nothing_but_the_entrants(cardhall, tmp_path, words, cause):
    folder = shutil.copytree(SAMPLES / "tournament-1", tmp_path / "old")
    command = "tournament primo --kind knockout --bots greedy,easy --update"
    refusal = cardhall(command, words, "--out", folder, status=2).stderr
    assert cause in refusal
    assert "--update" not in refusal
    assert "--out DIR" in cardhall(command, status=2).stderr


def test_a_file_that_is_handed_in_twice_is_named(cardhall, hand_in):
    hand_in(ann=3, ann_again=3)
    told = cardhall("tournament primo --deals 1 --bots class").stderr
    assert "These have the same code and parameters: ann, ann_again." in told
