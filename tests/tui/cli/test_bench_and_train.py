"""`cardhall bench`, `train` and `--version`."""

import json
from pathlib import Path
from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.learning import training
from cardhall.ai.learning.files import shipped_weights
from cardhall.engine import new_game
from cardhall.engine.binaries import BUILD
from tests.support.games import create


def test_the_version_names_the_build(cardhall):
    assert cardhall("--version").output.endswith(f" ({BUILD})\n")


@pytest.mark.parametrize("group", ["", "bots", "config"])
def test_no_summary_of_a_command_is_cut_off(cardhall, group):
    assert "..." not in cardhall(f"{group} --help").output.partition("Commands:")[2]


def test_bench_reports_the_engine_and_each_bot_for_each_game(cardhall):
    report = cardhall("bench --seconds 0 --deals 1 --bots greedy --json")
    for game in TACTICS:
        greedy = report[game].pop("bots")["greedy"]
        assert 0 < greedy["median_turn_ms"] <= greedy["worst_turn_ms"]
        assert {name for name, figure in report[game].items() if figure > 0} == {
            "random_decisions_per_s",
            "playout_decisions_per_s",
            "copy_us",
            "sample_us",
        }


def test_bench_prints_only_the_game_asked_for(cardhall):
    printed = cardhall("bench primo --seconds 0 --deals 0").stdout
    assert "Greedy playouts" in printed
    assert "Pharao" not in printed


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("bench chess", "Unknown game"),
        ("bench --bots nobody", "Unknown bot"),
        ("duel primo master greedy --set master.weights=gone.json", "master: gone.json: It cannot"),
        ("play primo --bots master --set master.weights=gone.json", "master: gone.json: It cannot"),
        ("tune primo master --set master.weights=gone.json", "master: gone.json: It cannot"),
        ("train primo --refine gone.json", "gone.json: It cannot be read"),
        ("train chess", "Unknown game"),
        ("train primo --games 0", "--games"),
        ("train primo --out no/such/folder.json", "cannot be written"),
    ],
)
def test_bad_input_is_refused(cardhall, command, reason):
    assert reason in cardhall(command, status=2).stderr


def test_training_repeats_from_its_seed_and_both_masters_read_the_result(cardhall, tmp_path):
    files = [tmp_path / f"{name}.json" for name in "abc"]
    for file, seed in zip(files, [1, 1, 2], strict=True):
        cardhall(f"train primo --games 1 --workers 1 --seed {seed} --out", file)
    assert files[0].read_text() == files[1].read_text() != files[2].read_text()
    view = new_game("primo", 2, 0).view(0)
    for bot in ("master", "grandmaster"):
        shipped, trained = (create(bot, "primo", weights=str(file)) for file in ("", files[0]))
        assert shipped.analyse(view, Random(0)) != trained.analyse(view, Random(0))


def test_training_goes_on_from_its_last_checkpoint(cardhall, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_GAMES_PER_ROUND", 2)
    command = "train primo --games 6 --workers 1 --out", tmp_path / "w.json"
    whole = cardhall(*command, "--json")
    assert [point["games"] for point in whole["curve"]] == [2, 4, 6]
    files = sorted(Path(whole["checkpoints"]).iterdir())
    files.pop().unlink()
    kept = [file.read_bytes() for file in files]
    again = cardhall(*command)
    assert "after 4 games" in again.stderr
    assert "games of self-play" in again.stdout
    assert [file.read_bytes() for file in files] == kept
    curve = json.loads((tmp_path / "w.json").read_text())["curve"]
    assert (curve[:2], curve[2]["games"]) == (whole["curve"][:2], 6)


def test_refining_starts_from_the_given_weights_and_not_from_another_runs(cardhall, tmp_path):
    start, out = shipped_weights("primo", "grandmaster"), tmp_path / "mine.json"
    cardhall("train primo --games 1 --workers 1 --out", out)
    cardhall("train primo --games 1 --workers 1 --out", out, "--refine shipped")
    before, after = (json.loads(each.read_text())["output"] for each in (start, out))
    assert before != after == pytest.approx(before, abs=0.01)


def test_a_damaged_checkpoint_is_named(cardhall, tmp_path):
    file = tmp_path / "w-checkpoints" / "primo-seed-1-after-2-of-6.json"
    file.parent.mkdir()
    file.write_text("{")
    refusal = cardhall("train primo --games 6 --out", tmp_path / "w.json", status=2).stderr
    assert f"{file.name}: It cannot be read" in refusal


@pytest.mark.slow
def test_the_number_of_workers_does_not_change_the_weights(cardhall, tmp_path):
    for workers in (1, 2):
        cardhall(f"train primo --games 25 --workers {workers} --out", tmp_path / f"{workers}.json")
    assert (tmp_path / "1.json").read_text() == (tmp_path / "2.json").read_text()


def test_a_run_does_not_resume_with_other_weights(cardhall, tmp_path):
    file = tmp_path / "weights.json"
    duel = f"duel primo master greedy --deals 1 --set master.weights={file} --out", tmp_path / "run"
    cardhall("train primo --games 1 --workers 1 --seed 1 --out", file)
    cardhall(*duel)
    cardhall("train primo --games 1 --workers 1 --seed 2 --out", file)
    assert "weights of master changed" in cardhall(*duel, status=2).stderr
