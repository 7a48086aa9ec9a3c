"""The process on Linux that imports libraries once, and forks a process for each seat of a game.

A fork has all of its parent's memory. So this process starts as a new interpreter, never learns of
a game, and never runs a bot's own code.
"""

import gc
import os
import pickle
import socket
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import shipped_network
from cardhall.ai.workers.sandbox import inside

MAX_MESSAGE_BYTES = 200_000
_STREAMS = 3


def serve() -> NoReturn:
    """Carries out the referee's orders, which come through a socket on standard input."""
    orders = socket.socket(fileno=os.dup(0))
    while True:
        data, streams, _flags, _address = socket.recv_fds(orders, MAX_MESSAGE_BYTES, _STREAMS)
        if not data:
            os._exit(0)
        match pickle.loads(data):
            case "confine", confinement, folder:
                confinement.confine_template(folder)
                answer = 0
            case "import", modules:
                _import(modules)
                answer = 0
            case ("fork",):
                answer = _fork(orders, streams)
            case "wait", pid:
                answer = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        orders.send(b"%d" % answer)


def _import(modules: list[str]) -> None:
    """Imports libraries. One that fails is left to the bot, which gets the error when it tries."""
    for name in modules:
        with suppress(BaseException):
            import_module(name)
    # The toolkit's `evaluate` would otherwise read its network again in every game.
    if "cardhall.ai.toolkit" in sys.modules:
        for game, tactics in TACTICS.items():
            if tactics.training:
                shipped_network(game, "master")
    sys.stdout.flush()  # or a fork would send what a library has printed to the referee
    gc.freeze()  # a fork's collector then leaves these objects alone, and copies fewer pages


def _fork(orders: socket.socket, streams: list[int]) -> int:
    """Starts a bot's process with these standard streams, and returns its id."""
    if pid := os.fork():
        for stream in streams:
            os.close(stream)
        return pid
    try:
        os.setsid()
        orders.close()
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        inside.serve()
    finally:
        os._exit(1)


if __name__ == "__main__":
    serve()
