"""Every command reads games.jsonl alike, and none damages it."""

import json
import os
import resource
import shutil

import pytest

from cardhall.engine import BadInput
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.log import append_to_log
from tests.support.paths import SAMPLES
from tests.support.results import plan_for
from tests.support.runs import run

CUP = "tournament primo --bots greedy,random,hasty --kind knockout --deals 2 --json --out"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES / "tournament-1", tmp_path / "t")


def counts(cardhall, folder):
    cardhall("export", folder)
    rows = (folder / "games.csv").read_text(encoding="utf-8-sig").splitlines()
    return len(rows) - 1, cardhall("replay --check --json", folder / "games.jsonl")["games"]


@pytest.mark.parametrize(
    ("change", "games"),
    [
        (lambda text: text.rstrip().encode(), 16),
        (lambda text: text[:-40].encode(), 15),
        (lambda text: (text + text).encode(), 16),
        (lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"), 16),
        (lambda text: text[:-40].encode("utf-16"), 15),
        (lambda text: text[:-40].encode("utf-16-be"), 15),
    ],
    ids=["no last line end", "cut off", "twice", "windows", "utf-16", "utf-16-be"],
)
def test_all_commands_agree_and_resuming_completes_it(cardhall, folder, change, games):
    log = folder / "games.jsonl"
    log.write_bytes(change(log.read_text()))
    assert counts(cardhall, folder) == (games, games)
    assert cardhall(CUP, folder)["games"] == 16
    assert counts(cardhall, folder) == (16, 16)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"game": "pharao", "rules": {}}, "game is 'pharao', not 'primo'"),
        ({"rules": {"jam": "end"}}, "rules is"),
        ({"seed": 5}, "seed is 5"),
        ({"players": ["a", "b"]}, "players is"),
        ({"entrants": [0, 9]}, "not this tournament's"),
        ({"id": "t0.1-d9-r0"}, "id is"),
        ({"outcome": None}, "not finished"),
        ({"actions": []}, "no actions"),
        ({"outcome": {"winners": [99], "scores": [0, -3]}}, "winners are [99]"),
        ({"outcome": {"winners": [], "scores": [0, -3]}}, "winners are []"),
        ({"outcome": {"winners": [0], "scores": [10**400, 0]}}, "impossible"),
        ({"turn_ms": [[float("nan")], []]}, "impossible"),
        ({"fault": {"seat": 7}}, "'seat' must be a whole number from 0 to 1"),
    ],
)
def test_a_game_that_does_not_belong_is_refused_by_every_command(cardhall, folder, change, reason):
    log = folder / "games.jsonl"
    lines = log.read_text().splitlines()
    lines[2] = json.dumps(json.loads(lines[2]) | change)
    log.write_text(text := "\n".join(lines))
    for command in (["export", folder], ["replay --check", log], [CUP, folder]):
        error = cardhall(*command, status=2).stderr
        assert ("line 3: " in error, reason in error) == (True, True), error
    assert log.read_text() == text


@pytest.mark.parametrize("key", ["outcome", "actions", "turn_ms"])
def test_a_game_that_comes_twice_may_differ_only_in_its_timings(cardhall, folder, key):
    log = folder / "games.jsonl"
    game = json.loads(log.read_text().splitlines()[2])
    scores = game["outcome"]["scores"][::-1]
    other = {
        "outcome": {"winners": [scores.index(max(scores))], "scores": scores},
        "actions": game["actions"][1:],
        "turn_ms": [[1.0], [2.0]],
    }
    append_to_log(log, game | {key: other[key]})
    for command in (["export", folder], ["replay --check", log], [CUP, folder]):
        if key == "turn_ms":
            cardhall(*command)
        else:
            error = cardhall(*command, status=2).stderr
            assert f"line 17: Line 3 has the game {game['id']} too" in error


def test_a_plan_may_spell_its_game_in_any_case(cardhall, folder):
    plan = folder / "tournament.json"
    plan.write_text(plan.read_text().replace('"game": "primo"', '"game": "Primo"'))
    assert cardhall("results --json", folder)["games"] == 16


def test_a_forfeit_before_the_first_action_is_read(cardhall, own_bot, tmp_path):
    own_bot("it", "1 / 0")
    cardhall("duel primo it greedy --deals 1 --workers 1 --out", tmp_path)
    assert '"actions":[]' in (tmp_path / "games.jsonl").read_text()
    assert counts(cardhall, tmp_path) == (2, 2)


def test_an_export_that_fills_the_disk_keeps_the_earlier_one(cardhall, folder):
    cardhall("export", folder)
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    done = run("export", folder, limits={resource.RLIMIT_FSIZE: 600})
    assert (done.returncode, "What is already there is kept" in done.stderr) == (2, True)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_the_log_is_flushed_at_once_then_at_intervals_and_at_the_end(tmp_path, monkeypatch):
    folder, clock, flushed = Folder(tmp_path), [100.0], []
    monkeypatch.setattr("cardhall.tournaments.results.folder.time.monotonic", lambda: clock[0])
    with folder.claim(plan_for(2)):
        monkeypatch.setattr(
            os, "fsync", lambda _: flushed.append(folder.log.read_text().count("\n"))
        )
        for _ in range(3):
            folder.append({"actions": []})
            folder.flush_if_due()
        for _ in range(2):
            clock[0] += 1
            folder.flush_if_due()
        folder.append({"actions": []})
    assert flushed == [1, 3, 4]


def test_a_run_flushes_a_game_while_the_next_is_still_played(cardhall, tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr(
        "cardhall.tournaments.results.folder.flush_log",
        lambda log: flushed.append(log.read_text().count("\n")),
    )
    cardhall("duel primo greedy random --deals 3 --workers 1 --out", tmp_path)
    assert flushed[0] < flushed[-1] == 6


def test_no_game_is_written_that_could_not_be_read(tmp_path):
    with pytest.raises(BadInput, match="too long"):
        append_to_log(tmp_path / "games.jsonl", {"actions": ["end"] * 200_001})
