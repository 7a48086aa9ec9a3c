"""A real Dask cluster on loopback, started as the manual says."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from distributed import Client

from cardhall.engine import BadInput
from cardhall.tournaments.running.cluster_worker import code_checksum, end_run, play_on_worker
from tests.support.paths import CARDHALL, SAMPLES
from tests.support.runs import is_running, launch, logged, wait_until

DASK = str(Path(sys.executable).with_name("dask"))
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and two workers that each have a process group."""
    processes, contact = [], tmp_path / "scheduler.json"

    def start(*arguments):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = [DASK, *arguments, *LOOPBACK]
        processes.append(subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **quiet))

    try:
        start("scheduler", "--port", "0", "--scheduler-file", contact)
        wait_until(lambda: contact.exists() and contact.read_text().rstrip().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        for _ in range(2):
            start("worker", address, "--nthreads", "1")
        yield address, processes[1:]
    finally:
        for process in processes:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@pytest.mark.slow
def test_a_cluster_gives_the_same_results_with_plug_ins_and_their_exits(
    cardhall, plug_in, cluster, tmp_path
):
    plug_in("quitter", "Faulty", how="die")
    config = SAMPLES / "config-1" / "config.toml"
    command = (
        "--config",
        config,
        "tournament primo --bots mine,greedy,quitter --deals 1 --seed 1 --json",
    )
    there = cardhall(*command, f"--cluster {cluster[0]} --out", tmp_path / "there")
    here = cardhall(*command, "--out", tmp_path / "here")
    assert (there["faults"], there["standings"]) == (4, here["standings"])
    assert logged(tmp_path / "there") == logged(tmp_path / "here")


@pytest.mark.slow
def test_a_cluster_trains_the_same_weights(cardhall, cluster, tmp_path):
    cardhall(f"train primo --games 25 --cluster {cluster[0]} --out", tmp_path / "there.json")
    cardhall("train primo --games 25 --workers 1 --out", tmp_path / "here.json")
    assert (tmp_path / "there.json").read_text() == (tmp_path / "here.json").read_text()


@pytest.mark.slow
def test_a_lost_machine_is_no_forfeit_and_no_machine_needs_the_plug_ins_file(
    cardhall, cluster, tmp_path
):
    address, workers = cluster
    config = shutil.copytree(SAMPLES / "config-1", tmp_path / "c") / "config.toml"
    command = f"--config {config} duel primo mine lookahead --deals 25 --json"
    cardhall(command, "--out", tmp_path / "here")

    process = launch(f"{command} --cluster {address}", tmp_path / "there")
    config.with_name("my_bot.py").unlink()
    os.killpg(workers[0].pid, signal.SIGKILL)
    assert process.poll() is None
    output, _ = process.communicate(timeout=200)
    assert json.loads(output)["faults"] == 0
    assert logged(tmp_path / "there") == logged(tmp_path / "here")


@pytest.mark.slow
def test_a_cluster_tunes_to_the_same_result(cardhall, plug_in, cluster):
    plug_in("sloppy", "Sloppy")
    command = "tune primo sloppy --games 60 --json"
    there, here = cardhall(command, f"--cluster {cluster[0]}"), cardhall(command)
    assert (there["parameters"], there["gain"]) == (here["parameters"], here["gain"])


@pytest.mark.slow
def test_an_absent_scheduler_gets_a_message(cardhall):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held but not listening, so nobody else can answer there
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        result = cardhall(f"duel primo greedy greedy --cluster {address}", status=2)
    assert "No Dask scheduler answers" in result.stderr


@pytest.mark.slow
def test_helpers_and_weights_travel_and_nothing_stays_on_the_scheduler(
    cardhall, own_bot, home, cluster, tmp_path
):
    for name in ("one", "two"):
        choose = "import helper\nassert helper.NAME == open('name').read()\nreturn 'end'"
        (own_bot(name, choose, helper=f"NAME = {name!r}") / "name").write_text(name)
    weights = shutil.copy(SAMPLES / "weights-1-primo.json", home / "w.json")
    command = f"tournament primo --bots master,one,two --seats 3 --set master.weights={weights}"
    process = launch(f"{command} --deals 12 --json --cluster {cluster[0]}", tmp_path / "run")
    for file in (weights, *home.glob("*/*.py"), *home.glob("*/name")):
        file.unlink()
    with Client(cluster[0], set_as_default=False) as client:
        plug_ins = client.run_on_scheduler(lambda dask_scheduler: [*dask_scheduler.worker_plugins])
    assert not [name for name in plug_ins if "cardhall" in name]
    assert json.loads(process.communicate(timeout=200)[0])["faults"] == 0


@pytest.mark.slow
def test_a_cluster_with_no_workers_says_so(cluster):
    address, workers = cluster
    for worker in workers:
        os.killpg(worker.pid, signal.SIGKILL)
    command = [CARDHALL, "duel", "primo", "greedy", "random", "--cluster", address]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        (deadline := threading.Timer(60, process.kill)).start()
        said = any("has no workers" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        process.stderr.read()  # it has more to say
    deadline.cancel()
    assert (said, process.returncode) == (True, 130)


@pytest.mark.slow
def test_a_game_that_keeps_killing_workers_is_not_sent_for_ever(cardhall, own_bot, cluster):
    choose = "import psutil, time\npsutil.Process().parent().parent().kill()\ntime.sleep(60)"
    own_bot("killer", choose, trusted=True)
    error = cardhall(f"duel primo killer greedy --deals 1 --cluster {cluster[0]}", status=2).stderr
    assert "workers keep dying in a game between" in error


def sleepers(workers):
    """The ids of the `sleep` processes that bots have started on these workers."""
    started = (each for worker in workers for each in psutil.Process(worker.pid).children(True))
    try:
        return [each.pid for each in started if each.name() == "sleep"]
    except psutil.NoSuchProcess:
        return []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("how", "trusted"), [(signal.SIGHUP, False), (signal.SIGTERM, True), (signal.SIGINT, False)]
)
def test_a_stopped_run_leaves_no_bot_on_the_cluster(own_bot, cluster, how, trusted):
    own_bot("it", "subprocess.run(['sleep', '600'])", top="import subprocess", trusted=trusted)
    command = [CARDHALL, "duel", "primo", "it", "greedy", "--move-seconds", "600"]
    with subprocess.Popen([*command, "--cluster", cluster[0]], stderr=subprocess.DEVNULL) as run:
        wait_until(lambda: len(sleepers(cluster[1])) == 2)
        started = sleepers(cluster[1])
        bots = [psutil.Process(pid).ppid() for pid in started]
        run.send_signal(how)
    with Client(cluster[0], set_as_default=False) as client:
        wait_until(
            lambda: not any(client.run(lambda dask_worker: len(dask_worker.active_keys)).values())
        )
    assert not any(map(is_running, started + bots))
    assert run.returncode == 128 + how


def test_a_game_that_reaches_a_worker_after_its_run_has_ended_is_not_played():
    end_run("over")
    with pytest.raises(BadInput, match="has ended"):
        play_on_worker("over", code_checksum(), None, [])


def test_a_worker_with_other_code_is_refused():
    with pytest.raises(BadInput, match="other code"):
        play_on_worker("run", code_checksum()[::-1], None, [])
