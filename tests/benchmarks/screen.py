"""How quickly the app answers in a real terminal. Needs tmux.

    python -m tests.benchmarks.screen

Each time includes tmux's own, for sending the click and reading the screen. What is compared
takes turns, since a machine's speed drifts.
"""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from statistics import median

import psutil

from tests.support.tmux import Tmux

STARTS = 21
SITTINGS = 2
CLICKS = 4
IDLE_SECONDS = 3
SEATS = [("greedy", 0), ("busy", 1)]
CARDHALL = str(Path(sys.executable).with_name("cardhall"))
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("players")

Empty().run()
"""
BUSY_BOT = """
from cardhall.ai import Bot

class Busy(Bot):
    def choose(self, view, rng):
        while True:
            pass
"""


@contextmanager
def terminal(command, size=(80, 24)):
    with tempfile.TemporaryDirectory() as folder:
        term = Tmux(f"{folder}/tmux")
        term(
            "start-server", ";", "set", "-g", "status", "off", ";", "set", "-s", "exit-empty", "off"
        )
        term.began = time.perf_counter()
        term("new-session", "-d", "-x", str(size[0]), "-y", str(size[1]), *command)
        try:
            yield term
        finally:
            term("kill-server")


def first_screen(command):
    with terminal(command) as term:
        term.wait_for("players")
        return time.perf_counter() - term.began


def sitting(size, game, bot, seat=0):
    command = [CARDHALL, "play", game, "--seed", "1", "--bots", bot, "--seat", str(seat)]
    return terminal(command, size)


def pick_cards(size, game):
    """Seconds for each click, the bytes that each wrote, and the share of a core while idle."""
    with sitting(size, game, "greedy") as term, tempfile.NamedTemporaryFile() as output:
        term.wait_for("Your turn")
        # A card that is being exchanged, or one of a new hand, is picked and not played.
        term("send-keys", "x" if game == "primo" else "d")
        answer = "Exchange 1" if game == "primo" else "Cancel"
        time.sleep(2)
        app = psutil.Process(int(term("display", "-p", "#{pane_pid}")))
        idle = app.cpu_percent(IDLE_SECONDS)
        term("pipe-pane", f"cat >> {output.name}")
        card = size[0] * 3 // 10, size[1] - 7
        times = [term.click(card, answer, there=not n % 2) for n in range(2 * CLICKS)]
        time.sleep(0.5)
        return times, len(output.read()) / len(times), idle


def open_the_log(size, bot, seat):
    with sitting(size, "primo", bot, seat) as term:
        term.wait_for("pile")
        time.sleep(2)
        steps = [("Log", True), ("Close", False)] * CLICKS
        return [term.click(term.find(label), "Close", there=there) for label, there in steps]


def main(home):
    os.environ["CARDHALL_HOME"] = str(home)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or only Textual would have its byte code
    (home / "empty.py").write_text(EMPTY_APP)
    commands = [sys.executable, str(home / "empty.py")], [CARDHALL]
    times = [list(map(first_screen, commands)) for _ in range(STARTS)]
    ratio = median(ours / empty for empty, ours in times)
    empty, ours = map(median, zip(*times, strict=True))
    print(f"First screen: {ours:.2f} s, {ratio:.2f} times an empty app's {empty:.2f} s")

    (home / "busy.py").write_text(BUSY_BOT)
    (home / "config.toml").write_text('[bots.busy]\nstrategy = "busy.py:Busy"\n')
    for size in ((80, 24), (140, 45)):
        print("{}x{}".format(*size))
        for game in ("primo", "pharao"):
            times, sent, idle = zip(*(pick_cards(size, game) for _ in range(SITTINGS)), strict=True)
            print(
                f"  {game}: a card in {1e3 * median(chain(*times)):.0f} ms and "
                f"{max(sent) / 1e3:.1f} kB; idle, {max(idle):.1f}% of a core"
            )
        logs = [[open_the_log(size, *each) for each in SEATS] for _ in range(SITTINGS)]
        idle, busy = (1e3 * median(chain(*each)) for each in zip(*logs, strict=True))
        print(f"  the log in {idle:.0f} ms, and {busy:.0f} ms while a bot thinks")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
