"""Real runs, in real worker processes: nothing is lost, doubled or blamed on the wrong bot."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.running.runner import Tournament
from tests.support.paths import CARDHALL, SAMPLES
from tests.support.runs import alive, launch, logged, wait_until

CUP = "tournament primo --bots greedy,random,hasty --kind knockout --deals 2 --json"
DUEL = "duel primo greedy random --deals 2 --workers 1"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.slow
def test_any_number_of_workers_plays_the_same_games(cardhall, tmp_path):
    one, three = (cardhall(CUP, f"--workers {n} --out", tmp_path / str(n)) for n in (1, 3))
    assert (one["standings"], one["bracket"]) == (three["standings"], three["bracket"])
    assert logged(tmp_path / "1") == logged(tmp_path / "3")
    assert (
        cardhall("replay --check --json", tmp_path / "3" / "games.jsonl")["games"] == one["games"]
    )


def test_a_cut_off_line_is_played_again_and_more_deals_extend_the_run(cardhall, tmp_path):
    part, whole = tmp_path / "part", tmp_path / "whole"
    cardhall(DUEL, "--out", part)
    log = part / "games.jsonl"
    log.write_bytes(log.read_bytes()[:-40])
    resumed, direct = (cardhall(DUEL, "--deals 3 --json --out", out) for out in (part, whole))
    assert (resumed["standings"], logged(part)) == (direct["standings"], logged(whole))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("--rules colours=same", "rules.colours is 'any' there, not 'same'"),
        ("--set hasty.depth=2", "hasty.depth is 1 there, not 2"),
        ("--seed 2", "seed is 1 there, not 2"),
        ("--deals 1", "deals is 2 there, not 1"),
        ("--bots greedy,hasty", "the bots are"),
    ],
)
def test_a_folder_of_another_tournament_is_refused_and_left_alone(
    cardhall, tmp_path, change, reason
):
    folder = shutil.copytree(SAMPLES / "tournament-1", tmp_path / "t")
    before = files(folder)
    assert reason in cardhall(CUP, change, "--out", folder, status=2).stderr
    assert files(folder) == before


def test_a_stored_tournament_of_format_1_opens_whole_and_goes_on(cardhall, tmp_path):
    folder = Folder(shutil.copytree(SAMPLES / "tournament-1", tmp_path / "t"))
    stored = logged(folder.path)
    assert cardhall("replay --check --json", folder.log)["games"] == len(stored) == 16
    folder.log.write_text("".join(folder.log.read_text().splitlines(keepends=True)[:-1]))
    progress = Tournament.resume(Config(), folder.plan()).run(folder, workers=1)
    assert (progress.played, logged(folder.path).keys()) == (16, stored.keys())


def test_an_edited_plug_in_is_refused_and_opening_a_folder_never_runs_one(cardhall, home, tmp_path):
    config = shutil.copytree(SAMPLES / "config-1", tmp_path / "c") / "config.toml"
    duel = "--config", config, "duel primo mine greedy --deals 1 --out", tmp_path / "t"
    cardhall(*duel)
    source = config.with_name("my_bot.py")
    source.write_text(source.read_text() + "# edited\n")
    assert "the source or weights of mine changed" in cardhall(*duel, status=2).stderr
    source.write_text("raise SystemExit")
    assert "standings.csv" in cardhall("export", tmp_path / "t").stdout


def test_a_damaged_log_is_refused_and_left_alone(cardhall, tmp_path):
    folder = shutil.copytree(SAMPLES / "tournament-1", tmp_path / "t")
    log = folder / "games.jsonl"
    log.write_text(damaged := log.read_text().replace("\n", "\nrubbish\n", 1))
    assert "games.jsonl: line 2" in cardhall(CUP, "--out", folder, status=2).stderr
    assert log.read_text() == damaged


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_stops_the_run_with_a_message(cardhall, tmp_path):
    cardhall(DUEL, "--out", tmp_path)
    (tmp_path / "games.jsonl").unlink()
    (tmp_path / "games.jsonl").symlink_to("/dev/full")
    assert "No space left on device" in cardhall(DUEL, "--out", tmp_path, status=2).stderr


@pytest.mark.parametrize(
    ("how", "kind", "trace"),
    [
        ("raise", "exception", "ZeroDivisionError: oops"),
        ("illegal", "illegal", "play 7y Z"),
        ("exit", "exit", "SystemExit: 3"),
        ("die", "exit", "status 3"),
        ("hang", "timeout", "time.sleep(600)"),
        ("seize", "timeout", "more than 1 s"),
    ],
)
@pytest.mark.parametrize("trusted", [False, True])
def test_a_faulty_bot_alone_forfeits(cardhall, plug_in, tmp_path, how, kind, trace, trusted):
    plug_in("bad", "Faulty", how=how, trusted=trusted)
    result = cardhall(
        "duel primo bad greedy --seats 3 --deals 1 --move-seconds 1 --workers 3 --json --out",
        tmp_path,
    )
    assert (result["games"], result["faults"], result["win_share"]) == (3, 3, 0)
    assert [(each["bot"], each["faults"]) for each in result["standings"]] == [
        ("greedy", 0),
        ("bad", 3),
    ]
    for game in logged(tmp_path).values():
        seat = game["players"].index("bad")
        assert game["fault"] == {"seat": seat, "kind": kind, "step": game["fault"]["step"]}
        assert game["fault"]["step"] < len(game["actions"])  # a stand-in has played on
        others = {each: game["outcome"]["scores"][each] for each in range(3) if each != seat}
        assert {others[winner] for winner in game["outcome"]["winners"]} == {max(others.values())}
        assert trace in game["traceback"]
        assert game["actions"].count("end") >= 2
    cardhall("replay --check", tmp_path / "games.jsonl")


def test_what_a_bot_prints_goes_nowhere(plug_in):
    plug_in("noisy", "First")
    command = [CARDHALL, *"duel pharao noisy greedy --deals 1 --json".split()]  # noqa: SIM905
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout)["faults"] == 0
    assert "thinking" not in run.stderr
    assert "loading" not in run.stderr


@pytest.mark.slow
@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_an_interrupted_run_resumes_and_leaves_no_worker(cardhall, tmp_path, how, status):
    command = "duel primo hasty greedy --deals 20 --workers 2 --json"
    process = launch(command, tmp_path / "broken")
    assert (
        "in use by another run" in cardhall(command, "--out", tmp_path / "broken", status=2).stderr
    )
    # A terminal sends Ctrl-C to every process of the run; kill -9 hits the parent alone.
    (os.killpg if how == signal.SIGINT else os.kill)(process.pid, how)
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in errors) == (status, False)
    wait_until(lambda: not alive(process.pid))

    resumed, direct = (cardhall(command, "--out", tmp_path / name) for name in ("broken", "whole"))
    assert (resumed["faults"], resumed["standings"]) == (0, direct["standings"])
    assert logged(tmp_path / "broken") == logged(tmp_path / "whole")


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_to_all_of_a_run_says_how_to_go_on_and_is_no_forfeit(plug_in, tmp_path, how):
    plug_in("slow", "First", seconds=0.002)
    process = launch("duel primo slow greedy --deals 5000 --workers 2", tmp_path)
    os.killpg(process.pid, how)
    _, errors = process.communicate(timeout=60)
    games = logged(tmp_path).values()
    assert errors.splitlines()[-1] == (
        f"Stopped after {len(games)} games. To go on, run the same command with --out {tmp_path}"
    )
    assert (process.returncode, any("fault" in game for game in games)) == (128 + how, False)
