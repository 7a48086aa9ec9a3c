"""Real runs, in processes of their own."""

import json
import os
import subprocess
import time
from contextlib import suppress

import psutil

from tests.support.paths import CARDHALL


def logged(folder):
    """The games in a folder by id, without their timings. No id may come twice."""
    lines = [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]
    games = {game["id"]: game | {"turn_ms": None} for game in lines}
    assert len(games) == len(lines)
    return games


def launch(command, folder):
    """Starts a run in a process group of its own, and waits for its first games."""
    process = subprocess.Popen(
        [CARDHALL, *command.split(), "--out", folder],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    log = folder / "games.jsonl"
    wait_until(lambda: log.exists() and log.read_text().count("\n") >= 2)
    return process


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def alive(group):
    """The live processes of a process group."""
    table = subprocess.check_output(["ps", "-e", "-o", "pgid=,stat="], text=True)
    rows = (line.split() for line in table.splitlines())
    return [row for row in rows if row[0] == str(group) and not row[1].startswith("Z")]


def run(*words, limits=None, **options):
    """The real command, with resource limits such as `{RLIMIT_FSIZE: 1024}`."""

    def restrict():
        import resource  # noqa: PLC0415 (Windows does not have it)

        for kind, limit in (limits or {}).items():
            resource.setrlimit(kind, (limit, limit))

    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    if limits:  # Python would store byte code that a limit has cut off, and fail on it ever after
        options["env"] = options.get("env", os.environ) | {"PYTHONDONTWRITEBYTECODE": "1"}
    command = [CARDHALL, *map(str, words)]
    return subprocess.run(command, preexec_fn=restrict, timeout=120, errors="replace", **options)


def is_running(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False
