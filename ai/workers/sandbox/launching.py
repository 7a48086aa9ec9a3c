"""Starts the process of a bot: on Linux as a fork of a template, elsewhere as a new interpreter."""

import os
import pickle
import socket
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO

from cardhall.ai.workers.sandbox.confinement import Confinement

CAN_FORK = sys.platform == "linux"
"""Whether forking is safe. On macOS it is not, once a library has used the system's frameworks."""
_PACKAGE = "cardhall.ai.workers.sandbox"
_KEPT_VARIABLES = (
    *("PATH", "HOME", "USERPROFILE", "SYSTEMROOT", "PATHEXT", "COMSPEC", "APPDATA", "TZ"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "JAVA_HOME", "NODE_PATH", "PYENV_VERSION"),
    *("LANG", "LC_ALL", "LC_CTYPE", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONHASHSEED"),
)
"""The environment variables that a bot gets. Any other might hold a password or a seed."""
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_ANSWER_BYTES = 100


class TemplateFailed(Exception):
    """The error for a template that has ended or hung, which only a bot's libraries can cause."""


@dataclass(frozen=True)
class Launched:
    """A new process for a bot, which waits for its first message."""

    pid: int
    requests: IO[bytes]
    answers: IO[bytes]
    printed: IO[bytes]
    wait: Callable[[], int | None]
    """A function that waits until the process has ended, and returns its status if it is known."""


def launch_interpreter() -> Launched:
    pipe = subprocess.PIPE
    process = _start("inside", pipe, pipe, pipe)
    assert process.stdin
    assert process.stdout
    assert process.stderr
    return Launched(process.pid, process.stdin, process.stdout, process.stderr, process.wait)


class Template:
    """The referee's end of a template process."""

    def __init__(self, confinement: Confinement, folder: str, seconds: float) -> None:
        """Starts a template that is confined to `folder`, and has `seconds` for each order."""
        self._orders, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._orders.settimeout(seconds)
        with theirs:
            self._process = _start("template", theirs.fileno(), subprocess.DEVNULL, None)
        self._imported: set[str] = set()
        try:
            self._order("confine", confinement, folder)
        except TemplateFailed as failure:  # no bot's library has been imported yet
            raise OSError("the system refuses to confine it") from failure

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def preload(self, modules: Sequence[str]) -> None:
        if new := [name for name in modules if name not in self._imported]:
            self._imported.update(new)
            self._order("import", new)

    def launch(self) -> Launched:
        (their_requests, requests), (answers, their_answers) = os.pipe(), os.pipe()
        printed, their_printed = os.pipe()
        ours = os.fdopen(requests, "wb"), os.fdopen(answers, "rb"), os.fdopen(printed, "rb")
        theirs = [their_requests, their_answers, their_printed]
        try:
            pid = self._order("fork", streams=theirs)
        finally:
            for stream in theirs:
                os.close(stream)
        return Launched(pid, *ours, wait=lambda: self._wait(pid))

    def _wait(self, pid: int) -> int | None:
        with suppress(TemplateFailed):
            return self._order("wait", pid)
        return None

    def _order(self, *order: object, streams: Sequence[int] = ()) -> int:
        try:
            socket.send_fds(self._orders, [pickle.dumps(order)], streams)
            return int(self._orders.recv(_ANSWER_BYTES))
        except (OSError, ValueError) as error:
            self._process.kill()
            self._process.wait()
            raise TemplateFailed from error


def _start(module: str, stdin: int, stdout: int, stderr: int | None) -> "subprocess.Popen[bytes]":
    """Runs a module of this package in a new interpreter, which inherits nothing of a game.

    `multiprocessing` would not do, since it hands Cardhall's command line on to the new process.
    """
    environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    if search_path := os.environ.get("PYTHONPATH"):
        folders = map(os.path.abspath, search_path.split(os.pathsep))
        environment["PYTHONPATH"] = os.pathsep.join(folders)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{_PACKAGE}.{module}"],
        env=environment | _ONE_THREAD,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        start_new_session=True,
    )
