"""The real command, with streams and limits that have gone wrong."""

import os
import pty
import resource
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from cardhall.tournaments.scheduling.plan import FEWEST_DEALS
from tests.support.paths import CARDHALL
from tests.support.runs import logged, run, wait_until

DUEL = ["duel", "primo", "greedy", "random", "--deals", "1", "--workers", "1"]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_results_print_in_any_encoding(home, encoding):
    (home / "config.toml").write_text('[bots."王"]\nstrategy = "greedy"', encoding="utf-8")
    words = "tournament primo --bots 王,random --kind knockout --deals 1 --workers 1".split()  # noqa: SIM905
    done = run(*words, env=os.environ | {"PYTHONIOENCODING": encoding}, encoding=encoding)
    assert (done.returncode, "\\u738b wins the knock-out" in done.stdout) == (0, True)
    assert "+- Final ---" in done.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("words", [["--help"], ["config", "show"], DUEL])
def test_output_onto_a_full_disk_gets_a_message(words):
    with Path("/dev/full").open("w") as full:
        done = run(*words, stdout=full)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (2, "Error: No space left on device.")


@pytest.mark.parametrize("limits", [{resource.RLIMIT_FSIZE: 500_000}, {resource.RLIMIT_NOFILE: 9}])
def test_too_little_room_for_a_worker_gets_a_message(limits):
    done = run(*DUEL, limits=limits)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr


@pytest.mark.parametrize(("words", "status"), [(DUEL, 0), ([], 2)])
def test_standard_input_may_be_closed(words, status):
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", CARDHALL, *words], capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


@pytest.mark.parametrize("weights", ["~w.json", "deep.json", "/dev/zero", "x" * 300, "."])
def test_odd_weights_are_refused(cardhall, tmp_path, monkeypatch, weights):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deep.json").write_text("[" * 100_000)
    error = cardhall(f"duel primo master greedy --set master.weights={weights}", status=2).stderr
    assert error.startswith(f"Error: master: {weights}: It ")


def test_a_path_that_is_too_long_is_refused(cardhall, tmp_path):
    assert "too long" in cardhall(*DUEL, "--out", tmp_path / ("x" * 300), status=2).stderr


def test_a_printed_command_can_be_pasted(cardhall, tmp_path):
    file = tmp_path / "it's $mine.json"
    printed = cardhall("train primo --games 1 --out", file).stdout.splitlines()[-1]
    assert shlex.split(printed)[-2] == f"grandmaster:weights={file}"


@pytest.mark.parametrize(("prefix", "status"), [([], 129), (["nohup"], 143)])
def test_a_run_ends_with_its_terminal_except_under_nohup(tmp_path, prefix, status):
    ours, theirs = pty.openpty()
    command = [*prefix, CARDHALL, *DUEL, "--deals", "100000", "--out", tmp_path]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, cwd=tmp_path) as process:
        os.close(theirs)
        wait_until((tmp_path / "games.jsonl").exists)
        os.close(ours)
        process.send_signal(signal.SIGHUP)
        if prefix:
            process.terminate()
    assert process.returncode == status


def test_a_run_that_gets_no_signal_outlives_its_terminal(own_bot, tmp_path):
    """A shell sends no SIGHUP to a disowned job. This one has forfeits and results to print."""
    wait = "while not os.path.exists(__file__ + '.go'):\n    time.sleep(0.01)"
    folder = own_bot("it", f"{wait}\n1 / 0", top="import os, time", trusted=True)
    ours, theirs = pty.openpty()
    command = [CARDHALL, "duel", "primo", "it", "greedy", "--deals", "1", "--workers", "1"]
    with subprocess.Popen(
        [*command, "--out", tmp_path / "run"], stdout=theirs, stderr=theirs
    ) as job:
        os.close(theirs)
        wait_until((tmp_path / "run" / "games.jsonl").exists)
        os.close(ours)
        (folder / "bot.py.go").touch()
    assert (job.returncode, len(logged(tmp_path / "run"))) == (0, 2)


def test_the_help_states_the_fewest_deals(cardhall):
    assert f"at least {FEWEST_DEALS}" in " ".join(cardhall("duel --help").stdout.split())
