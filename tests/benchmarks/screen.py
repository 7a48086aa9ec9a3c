"""How quickly the app answers in a real terminal. Needs tmux.

    python -m tests.benchmarks.screen

Each time includes tmux's own, for sending the click and reading the screen. What is compared
takes turns, since a machine's speed drifts.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

STARTS = 41
SITTINGS = 4
CLICKS = 4
CARDHALL = str(Path(sys.executable).with_name("cardhall"))
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Lesson")

Empty().run()
"""
BUSY_BOT = """
from cardhall.ai import Bot

class Busy(Bot):
    def choose(self, view, rng):
        while True:
            pass
"""


class Terminal:
    def __init__(self, socket):
        self._command = ["tmux", "-u", "-S", socket, "-f", os.devnull]

    def __call__(self, *words):
        return subprocess.run([*self._command, *words], capture_output=True, text=True).stdout

    def find(self, text):
        lines = enumerate(self("capture-pane", "-p").splitlines())
        return next(((line.index(text), y) for y, line in lines if text in line), None)

    def wait_for(self, text, *, there=True):
        deadline = time.monotonic() + 30
        while bool(place := self.find(text)) != there:
            if time.monotonic() > deadline:
                raise TimeoutError(self("capture-pane", "-p"))
            time.sleep(0.002)
        return place

    def click(self, place, answer, *, there=True):
        """Seconds from the click until `answer` has come or gone."""
        report = f"\x1b[<0;{place[0] + 1};{place[1] + 1}"
        time.sleep(0.6)  # or two would make a double click
        began = time.perf_counter()
        self("send-keys", "-l", f"{report}M{report}m")
        self.wait_for(answer, there=there)
        return time.perf_counter() - began


@contextmanager
def terminal(command, size=(80, 24)):
    with tempfile.TemporaryDirectory() as folder:
        term = Terminal(f"{folder}/tmux")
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
        term.wait_for("Lesson")
        return time.perf_counter() - term.began


def clicks(size, bot, seat):
    """Picks a card, which only the player on turn can; and opens the log, which anyone can."""
    command = [CARDHALL, "play", "primo", "--seed", "1", "--bots", bot, "--seat", str(seat)]
    cards, logs = [], []
    with terminal(command, size) as term:
        _, y = term.wait_for("Your pile")
        time.sleep(2)
        for _ in range(CLICKS):
            if seat == 0:
                cards.append(term.click((size[0] // 4, y + 2), "Cancel"))
                cards.append(term.click((size[0] // 4, y + 2), "Cancel", there=False))
            logs.append(term.click(term.find("Log"), "Close"))
            logs.append(term.click(term.find("Close"), "Close", there=False))
    return cards, logs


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
        cards, idle, busy = [], [], []
        for _ in range(SITTINGS):
            on_cards, on_log = clicks(size, "greedy", 0)
            cards += on_cards
            idle += on_log
            busy += clicks(size, "busy", 1)[1]
        cards, idle, busy = (f"{1e3 * median(each):.0f} ms" for each in (cards, idle, busy))
        print(f"{size[0]}x{size[1]}: a card {cards}; the log {idle}, and {busy} while a bot thinks")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
