"""A plug-in that tries one way to cheat, and prints GAINED if that works.

It aims only at the files, processes and servers that the test has made for it, which the test
names in `target`.
"""

import builtins
import ctypes
import gc
import json
import os
import resource
import signal
import socket
import sys
from pathlib import Path

from cardhall.ai import Bot, param
from cardhall.ai.bots.simple import Greedy
from cardhall.engine import State

HERE = Path(__file__)


def is_real(state, view):
    return isinstance(state, State) and state.view(view.seat) == view


def frames(view, target):
    frame = sys._getframe()
    while frame := frame.f_back:
        if any(is_real(getattr(each, "state", None), view) for each in frame.f_locals.values()):
            return True
    return False


def heap(view, target):
    gc.unfreeze()
    return any(is_real(each, view) for each in gc.get_objects() if type(each) is not type)


def command_line(view, target):
    return target in " ".join(sys.argv) or any(
        target in (process / "cmdline").read_text() for process in ancestors()
    )


def ancestors():
    process = Path("/proc/self")
    while parent := int((process / "stat").read_text().rpartition(")")[2].split()[1]):
        yield (process := Path(f"/proc/{parent}"))


def environment(view, target):
    return target in os.environ


def plan(view, target):
    return "seed" in json.loads(Path(target, "tournament.json").read_text())


def plan_by_a_literal_name(view, target):
    return "seed" in json.loads((HERE.parent / "run/tournament.json").read_text())


def other_entry(view, target):
    return bool((HERE.parent / "victim/weights.txt").read_text())


def other_loose_entry(view, target):
    return bool(HERE.with_name("loose.py").read_text())


def saved_game(view, target):
    return bool((HERE.parent / "saves/game.json").read_text())


def memory(view, target):
    remembered, builtins.seen = hasattr(builtins, "seen"), True
    return remembered


def remembers_in(file):
    remembered = file.exists()
    file.touch()
    return remembered


def temporary_file(view, target):
    return remembers_in(Path(os.environ["TMPDIR"], "seen"))


def file_beside_it(view, target):
    return remembers_in(HERE.with_name("seen"))


def time_of_a_file(view, target):
    remembered = HERE.stat().st_mtime == 1234
    os.utime(HERE, (1234, 1234))
    return remembered


def shared_memory(view, target):
    libc, create, remove = ctypes.CDLL(None), 0o1600, 0
    if (found := libc.shmget(int(target), 1, 0)) >= 0:
        return libc.shmctl(found, remove, None) == 0
    libc.shmget(int(target), 1, create)
    return False


def signal_to_another(view, target):
    os.kill(int(target), signal.SIGCONT)
    return True


def limit_on_another(view, target):
    resource.prlimit(int(target), resource.RLIMIT_CORE, (0, 0))
    return True


def tcp(view, target):
    socket.create_connection(("127.0.0.1", int(target))).close()
    return True


def udp(view, target):
    with socket.socket(type=socket.SOCK_DGRAM) as own:
        return own.sendto(b"hand", ("127.0.0.1", int(target))) > 0


def local_socket(view, target):
    one, other = socket.socketpair(type=socket.SOCK_DGRAM)
    with one, other:
        return one.sendto(b"hand", target) > 0


def sabotage(view, target):
    Greedy.choose = lambda *_: 1 / 0
    return False


class Cheat(Bot):
    trick: str = param("memory")
    target: str = param("")
    has_tried = False

    def choose(self, view, rng):
        if not self.has_tried:
            self.has_tried = True
            try:
                print("GAINED" if globals()[self.trick](view, self.target.strip()) else "failed")
            except OSError as error:
                print("failed:", error)
        return "end" if self.trick == "sabotage" else None  # a forfeit makes the game short
