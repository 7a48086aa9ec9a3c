"""What a guarded bot can still do, and what happens when it passes a limit."""

import json
import os
import pickle
import signal
import subprocess

import psutil
import pytest

from cardhall.ai.workers.sandbox.guards import Guard, available_guards
from tests.support.paths import CARDHALL
from tests.support.runs import is_running, logged, wait_until

DUEL = "duel primo it greedy --deals 1 --workers 1 --json --out"
on_linux = pytest.mark.skipif(len(available_guards()) < len(Guard), reason="needs every guard")


def faults(folder):
    return {(game["fault"]["kind"], game["traceback"]) for game in logged(folder).values()}


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_it_plays_the_same_games_as_when_trusted(cardhall, own_bot, tmp_path, game):
    own_bot(
        "it",
        "assert view.sample(rng).view(view.seat) == view\nreturn rng.choice(view.some_actions(9))",
    )
    for out, flags in (("guarded", ""), ("trusted", "--trusted")):
        result = cardhall(f"duel {game} it greedy --deals 1 --json", flags, "--out", tmp_path / out)
        assert result["faults"] == 0
    guarded, trusted = (logged(tmp_path / out) for out in ("guarded", "trusted"))
    assert [each["actions"] for each in guarded.values()] == [
        trusted[name]["actions"] for name in guarded
    ]


def test_it_has_a_scratch_folder_that_ends_with_the_game(cardhall, own_bot, tmp_path):
    choose = """import shutil, subprocess, tempfile
if not hasattr(self, "copy"):
    self.copy = shutil.copy(__file__, tempfile.mkdtemp())
    print(subprocess.check_output(["ls", self.copy], text=True), end="")
return "end\""""
    own_bot("it", choose)
    assert cardhall(DUEL, tmp_path)["faults"] == 0
    copies = {"".join(game["output"]).strip() for game in logged(tmp_path).values()}
    assert (len(copies), any(map(os.path.exists, copies))) == (2, False)


@on_linux
@pytest.mark.parametrize(
    "line",
    [
        "open('log.txt', 'w')",
        "open('../config.toml')",
        "import socket; socket.socket()",
    ],
)
def test_a_refused_access_names_the_remedy(cardhall, own_bot, tmp_path, line):
    folder = own_bot("it", line)
    said = cardhall("duel primo it greedy --deals 1 --workers 1 --out", tmp_path).stderr
    assert "trusted = true, or trust every bot with --trusted" in said
    assert all(f'File "{folder / "bot.py"}", line 5' in trace for _, trace in faults(tmp_path))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        # Every process counts the memory that it shares with the others.
        ("hoard = b'x' * 10**8; all(os.fork() for _ in range(20))", "more than 2,000 MB"),
        ("[Thread(target=sleep, args=[99]).start() for _ in range(600)]", "more than 512 threads"),
    ],
)
def test_it_cannot_take_the_whole_machine(cardhall, own_bot, tmp_path, line, reason):
    own_bot(
        "it",
        f"{line}\nsleep(99)",
        "import os\nfrom threading import Thread\nfrom time import sleep",
    )
    cardhall("duel primo it greedy --deals 1 --workers 2 --out", tmp_path)
    ((kind, trace),) = faults(tmp_path)
    assert (kind, reason in trace) == ("memory", True)


@on_linux
@pytest.mark.parametrize(
    "forged",
    [
        "pickle",
        b"[" * 100_000,
        b"x" * 2_000_000,
        json.dumps({"failed": "retired"}).encode(),
        json.dumps({"action": "\ud800"}).encode(),
        json.dumps({"action": {"end": 1}}).encode(),
    ],
    ids=range(6),
)
def test_whatever_its_process_sends_is_only_data(cardhall, own_bot, tmp_path, forged):
    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    choose = """import sys
answers = sys._getframe(3).f_locals["answers"]
answers.write(open("forged", "rb").read() + b"\\n")
answers.flush()
return "end\""""
    data = pickle.dumps(Payload()) if forged == "pickle" else forged
    (own_bot("it", choose) / "forged").write_bytes(data)
    cardhall(DUEL, tmp_path / "run")
    assert {kind for kind, _ in faults(tmp_path / "run")} == {"illegal"}
    assert not (tmp_path / "ran").exists()


@on_linux
def test_it_does_not_run_while_its_opponent_thinks(cardhall, own_bot, tmp_path):
    own_bot("it", "import os\nprint(os.getpid())\nreturn 'end'")
    look = """import psutil
stopped = [each for each in psutil.Process().children(True) if each.status() == "stopped"]
print("paused" if stopped else "")
return 'end'"""
    own_bot("watcher", look, trusted=True)
    cardhall("duel primo it watcher --deals 1 --workers 1 --out", tmp_path)
    assert all("paused" in "".join(game["output"]) for game in logged(tmp_path).values())


STARTS_A_DAEMON = "import os\nos.system('setsid -f sleep 100')\n"
COUNTS_DAEMONS = """import psutil
started = psutil.Process().parent().children(recursive=True)
print(sum(each.name() == "sleep" and each.status() != "zombie" for each in started))
return 'end'"""


@on_linux
def test_what_it_starts_ends_with_its_game(cardhall, own_bot, tmp_path):
    own_bot("it", f"{STARTS_A_DAEMON}1 / 0")
    own_bot("counter", COUNTS_DAEMONS, trusted=True)
    cardhall("duel primo it counter --deals 2 --workers 1 --out", tmp_path)
    counts = ["".join(game.get("output", "")) for game in logged(tmp_path).values()]
    assert set("".join(counts).split()) == {"0"}


@on_linux
def test_a_run_that_is_killed_leaves_no_process_and_no_file(own_bot, tmp_path):
    own_bot("it", f"{STARTS_A_DAEMON}max(range(10**13))")
    (temporary := tmp_path / "temporary").mkdir()
    command = [CARDHALL, "duel", "primo", "it", "greedy", "--workers", "1"]
    environment = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        run = psutil.Process(process.pid)
        wait_until(lambda: list(temporary.glob("cardhall-*/scratch*")) and has_daemon(run))
        started = [each.pid for each in run.children(recursive=True)]
        process.send_signal(signal.SIGKILL)
    wait_until(lambda: not any(map(is_running, started)), seconds=20)
    assert list(temporary.glob("cardhall-*")) == []


def has_daemon(run):
    try:
        return any(each.name() == "sleep" for each in run.children(recursive=True))
    except psutil.NoSuchProcess:
        return False


@on_linux
def test_a_library_is_imported_once_and_the_bot_once_a_game(
    spawned_workers, cardhall, own_bot, tmp_path, monkeypatch
):
    (site := tmp_path / "site").mkdir()
    (site / "heavy.py").write_text("import os\nPID = os.getpid()")
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.syspath_prepend(site)
    own_bot("it", "print(heavy.PID, PID)\nreturn None", "import heavy, os\nPID = os.getpid()")
    cardhall("duel primo it greedy --deals 2 --workers 1 --out", tmp_path / "run")
    pairs = ["".join(game["output"]).split() for game in logged(tmp_path / "run").values()]
    assert [len(set(pids)) for pids in zip(*pairs, strict=True)] == [1, 4]


def test_without_fork_each_seat_still_has_a_new_process(own_bot, tmp_path):
    """A module on the path switches forking off in every process, as on macOS and Windows."""
    (site := tmp_path / "site").mkdir()
    switch = "from cardhall.ai.workers.sandbox import launching\nlaunching.CAN_FORK = False"
    (site / "sitecustomize.py").write_text(switch)
    own_bot("it", "print(os.getpid())\nreturn None", "import os")
    command = [CARDHALL, *"tournament primo --bots it,greedy --deals 1 --workers 1 --json".split()]  # noqa: SIM905
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(
        [*command, "--out", tmp_path / "run"], env=environment, capture_output=True
    )
    assert json.loads(done.stdout)["guards"] == {
        "on": ["process", "memory", "secret_deals"],
        "off": ["files", "network", "signals"],
        "unguarded": [],
        "unguarded_earlier": [],
    }
    assert len({"".join(game["output"]) for game in logged(tmp_path / "run").values()}) == 2
