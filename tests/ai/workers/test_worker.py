"""The process that bots run in."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from itertools import chain, repeat
from multiprocessing.process import BaseProcess
from subprocess import DEVNULL

import psutil
import pytest

from cardhall.ai.workers.worker import Worker
from tests.support.paths import CARDHALL
from tests.support.runs import is_running, logged, wait_until
from tests.support.systems import needs_posix


def test_a_worker_that_dies_between_two_games_is_replaced():
    with closing(Worker()) as worker:
        first = worker.run(os.getpid)
        psutil.Process(first).kill()
        assert worker.run(os.getpid) != first


@needs_posix
def test_a_worker_ends_even_if_the_first_signal_is_lost(monkeypatch):
    attempts = chain([lambda process: None], repeat(BaseProcess.terminate))
    monkeypatch.setattr(BaseProcess, "terminate", lambda process: next(attempts)(process))
    worker = Worker()
    pid = worker.run(os.getpid)
    threading.Thread(target=worker.close, daemon=True).start()
    wait_until(lambda: not is_running(pid))


ENDS_WHILE_A_WORKER_STARTS = """
import multiprocessing.util, os, threading, time
from cardhall.ai.workers.worker import Worker

def slowly(*arguments, spawn=multiprocessing.util.spawnv_passfds):
    pid = spawn(*arguments)
    begun.set()
    time.sleep(1)
    return pid

worker, begun = Worker(), threading.Event()
multiprocessing.util.spawnv_passfds = slowly
threading.Thread(target=worker.run, args=[os.getpid], daemon=True).start()
begun.wait()
"""


@needs_posix
def test_a_program_that_ends_while_a_worker_starts_prints_nothing():
    command = [sys.executable, "-c", ENDS_WHILE_A_WORKER_STARTS]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")


STARTS_PROCESSES = """
import os, subprocess, sys
sleep = [sys.executable, "-c", "import time; time.sleep(100)"]
pids = [os.getpid(), subprocess.Popen(sleep, start_new_session=True).pid]
pids.append(int(subprocess.check_output("sleep 100 >/dev/null & echo $!", shell=True)))
print(*pids, file=open(__file__ + ".pids", "a"), flush=True)
"""


def pids_in(folder):
    file = folder / "bot.py.pids"
    return list(map(int, file.read_text().split())) if file.exists() else []


@needs_posix
@pytest.mark.parametrize("end", ["1 / 0", "os._exit(0)", "max(range(10**13))"])
def test_however_a_bot_ends_nothing_that_it_started_lives_on(cardhall, own_bot, end):
    folder = own_bot("it", f"{STARTS_PROCESSES}\n{end}", trusted=True)
    cardhall("duel primo it greedy --deals 1 --workers 2 --move-seconds 2")
    assert (len(pids_in(folder)), list(filter(is_running, pids_in(folder)))) == (6, [])


@needs_posix
@pytest.mark.parametrize(
    ("send", "how"),
    [
        ("kill", "SIGKILL"),
        pytest.param("kill", "SIGTERM", marks=pytest.mark.slow),
        pytest.param("killpg", "SIGKILL", marks=pytest.mark.slow),
        pytest.param("killpg", "SIGHUP", marks=pytest.mark.slow),
    ],
)
def test_however_a_run_ends_nothing_that_it_started_lives_on(own_bot, send, how):
    folder = own_bot("it", f"{STARTS_PROCESSES}\nmax(range(10**13))", trusted=True)
    command = [CARDHALL, "duel", "primo", "it", "greedy", "--workers", "1"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        wait_until(lambda: pids_in(folder))
        getattr(os, send)(process.pid, getattr(signal, how))
    wait_until(lambda: not any(map(is_running, pids_in(folder))), seconds=20)
    assert len(pids_in(folder)) == 3


@pytest.mark.slow
def test_a_slow_import_is_not_thinking(cardhall, own_bot):
    own_bot("it", top="import time; time.sleep(1.2)")
    duel = cardhall("duel primo it greedy --deals 1 --workers 1 --move-seconds 1 --json")
    assert duel["faults"] == 0


@pytest.mark.parametrize("method", ["choose", "__init__"])
def test_an_import_inside_a_bots_method_is_thinking(cardhall, own_bot, tmp_path, method):
    with (own_bot("it", slow="import time; time.sleep(600)") / "bot.py").open("a") as source:
        source.write(f"    def {method}(self, *_):\n        import slow\n")
    cardhall("duel primo it greedy --deals 1 --workers 2 --move-seconds 1 --out", tmp_path)
    assert {game["fault"]["kind"] for game in logged(tmp_path).values()} == {"timeout"}


@pytest.mark.slow
@needs_posix
def test_a_suspended_run_is_not_thinking(own_bot, tmp_path):
    stop = "if not self.paused:\n    type(self).paused = True\n    os.killpg(0, signal.SIGSTOP)\n"
    own_bot(
        "it",
        stop + "return 'end'",
        top="import os, signal\nfrom cardhall.ai import Bot\nBot.paused = False",
        trusted=True,
    )
    command = [CARDHALL, "duel", "primo", "it", "greedy", "--deals", "1", "--workers", "1"]
    command += ["--move-seconds", "1", "--out", tmp_path]
    with subprocess.Popen(
        command, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
    ) as process:
        wait_until(lambda: psutil.Process(process.pid).status() == psutil.STATUS_STOPPED)
        time.sleep(2)
        os.killpg(process.pid, signal.SIGCONT)
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert [game.get("fault") for game in games] == [None, None]
    assert max(ms for game in games for turns in game["turn_ms"] for ms in turns) < 1000


def test_an_exit_with_status_0_is_an_exit(cardhall, own_bot, tmp_path):
    own_bot("it", "import os; os._exit(0)")
    cardhall("duel primo it greedy --deals 1 --move-seconds 600 --out", tmp_path)
    assert {game["fault"]["kind"] for game in logged(tmp_path).values()} == {"exit"}


def test_a_time_out_keeps_the_timings_so_far(cardhall, plug_in):
    plug_in("bad", "Faulty", how="seize")
    duel = cardhall("duel primo bad greedy --deals 1 --workers 2 --move-seconds 0.5 --json")
    greedy, bad = duel["timing"]
    assert bad["decision_seconds"] > 0.5 / 3 > greedy["decision_seconds"] > 0
