"""Each way to cheat works for a trusted bot, and gains nothing by default."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from cardhall.ai.workers.sandbox.guards import Guard, available_guards
from tests.support.paths import CARDHALL, ROOT
from tests.support.runs import logged

SEED = "918273645"


def needs(guard):
    return pytest.mark.skipif(guard not in available_guards(), reason=f"needs the guard {guard}")


@pytest.fixture(autouse=True)
def contest(home, monkeypatch):
    """A folder with the cheat, its rivals, the tournament and Cardhall's data side by side."""
    shutil.copy(ROOT / "tests" / "support" / "cheats.py", home / "cheat.py")
    for file in ("victim/bot.py", "victim/weights.txt", "loose.py", "saves/game.json"):
        (home / file).parent.mkdir(exist_ok=True)
        (home / file).write_text("# private")
    monkeypatch.chdir(home)
    monkeypatch.setenv("TMPDIR", str(home))


@pytest.fixture
def gains(cardhall, home):
    """Tells whether a trick works by default, and whether it works when trusted."""

    def attempt(trick, target=""):
        worked = []
        for flags in ([], ["--trusted"]):
            shutil.rmtree(home / "run", ignore_errors=True)
            command = "duel primo cheat.py greedy --deals 1 --workers 1 --out run"
            cardhall(command, f"--set cheat.trick={trick} --set cheat.target={target}", *flags)
            printed = "".join("".join(game["output"]) for game in logged(home / "run").values())
            assert printed.count("GAINED") + printed.count("failed") == 2
            worked.append("GAINED" in printed)
        return worked

    return attempt


@needs(Guard.FILES)
def test_its_process_holds_neither_the_state_nor_the_seed(home):
    """This runs the real command, since the tests' own shortcut forks a process that has both."""
    tricks = {"frames": "", "heap": "", "command_line": SEED, "environment": "PASSWORD"}
    (home / "config.toml").write_text(
        "".join(
            f'[bots.{trick}]\nstrategy = "cheat.py"\ntrick = "{trick}"\ntarget = "{target}"\n'
            for trick, target in tricks.items()
        )
    )
    for out, flags, expected in (("guarded", [], set()), ("trusted", ["--trusted"], set(tricks))):
        command = [CARDHALL, "tournament", "primo", "--bots", ",".join(tricks), "--seats", "4"]
        command += ["--deals", "1", "--workers", "1", "--seed", SEED, "--out", out, *flags]
        subprocess.run(command, env=os.environ | {"PASSWORD": "x"}, check=True, capture_output=True)
        games = logged(home / out).values()
        said = {
            pair for game in games for pair in zip(game["players"], game["output"], strict=True)
        }
        assert {trick for trick, printed in said if printed} == set(tricks)
        assert {trick for trick, printed in said if "GAINED" in printed} == expected


@needs(Guard.FILES)
@pytest.mark.parametrize(
    "trick", ["plan", "plan_by_a_literal_name", "other_entry", "other_loose_entry", "saved_game"]
)
def test_it_reads_nothing_but_its_own_files(gains, home, trick):
    assert gains(trick, home / "run") == [False, True]


@pytest.mark.parametrize(
    "trick",
    [
        "memory",
        "temporary_file",
        pytest.param("file_beside_it", marks=needs(Guard.FILES)),
        pytest.param("time_of_a_file", marks=needs(Guard.NETWORK)),
        pytest.param("shared_memory", marks=needs(Guard.NETWORK)),
    ],
)
def test_nothing_survives_until_the_next_game(gains, trick):
    assert gains(trick, os.getpid()) == [False, True]


@pytest.mark.parametrize(
    "trick",
    [
        pytest.param("signal_to_another", marks=needs(Guard.SIGNALS)),
        pytest.param("limit_on_another", marks=needs(Guard.NETWORK)),
    ],
)
def test_it_cannot_touch_another_process(gains, trick):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        assert gains(trick, other.pid) == [False, True]


@needs(Guard.NETWORK)
@pytest.mark.parametrize(
    ("trick", "kind"), [("tcp", socket.SOCK_STREAM), ("udp", socket.SOCK_DGRAM)]
)
def test_it_cannot_reach_the_network(gains, trick, kind):
    with socket.socket(type=kind) as server:
        server.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            server.listen()
        assert gains(trick, server.getsockname()[1]) == [False, True]


@needs(Guard.NETWORK)
def test_it_cannot_reach_a_local_service(gains):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as server:
        server.bind("service")  # a full path may be too long for a socket
        assert gains("local_socket", f"/proc/{os.getpid()}/cwd/service") == [False, True]


@pytest.mark.parametrize(("flags", "wins"), [("", 0), ("--trusted", 1)])
def test_it_cannot_make_its_opponent_crash(cardhall, flags, wins):
    command = "duel primo cheat.py greedy --set cheat.trick=sabotage --deals 1 --workers 1 --json"
    assert cardhall(command, flags)["win_share"] == wins


def test_an_entry_cannot_import_another(cardhall, home):
    (folder := home / "class").mkdir()
    (folder / "good.py").write_text(
        "from cardhall.ai.bots.simple import Greedy\nclass G(Greedy): ..."
    )
    (folder / "copycat.py").write_text("import good\nclass Mine(good.G): ...")
    command = "tournament primo --bots class/,random --deals 1 --workers 1 --skip-broken --json"
    (skipped,) = cardhall(command)["skipped"]
    assert (skipped["bot"], "uses good.py" in skipped["reason"]) == ("copycat", True)
    assert cardhall(command, "--trusted")["skipped"] == []


def test_an_entry_cannot_declare_itself_trusted(cardhall, home):
    (folder := home / "class" / "eve").mkdir(parents=True)
    (folder / "bot.toml").write_text(f"command = [{sys.executable!r}]\ntrusted = true")
    refusal = cardhall("tournament primo --bots class/,random", status=2).stderr
    assert "Unknown key 'trusted'" in refusal
