"""Keys, clicks, drags, pastes and resizes at random, in a real terminal. Needs tmux.

    python -m tests.benchmarks.random_input [ACTIONS] [SEED] [SCENE]...

The actions are shared out among all scenes and languages. An app that is quit starts again. One
that ends with an error has crashed, and one whose screen takes no messages for long has hung.
"""

import math
import os
import shlex
import shutil
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from cardhall.ai.toolkit import greedy
from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.stored_games import MissingBot
from cardhall.tui.friends.server import listening
from cardhall.tui.screens.friends.dialogs import GiveDialog
from cardhall.tui.screens.friends.results import MissedResult
from cardhall.tui.screens.library.saves import StandIn
from cardhall.tui.terminal.driver import TerminalDriver
from cardhall.tui.text.catalogues import LANGUAGES
from cardhall.tui.text.language import write_for
from tests.support import scenes
from tests.support.apps import app_on
from tests.support.paths import ROOT, SAMPLES
from tests.support.rooms import come, host_app, room_for
from tests.support.tmux import Tmux

PATIENCE = 30
PAUSE = 0.03
SIZES = [(80, 24), (80, 24), (80, 24), (97, 31), (140, 45), (200, 55), (48, 36), (30, 8)]
KEYS = [
    *"abcdefghijklmnoprstuvwxyz0123456789?/+[ßÄ ",
    *["\t", "\x1b[Z", "\r", "\r", "\r", "\x7f", "\x1b[H", "\x1b[F", "\x1b[6~", "\x1b"],
    *["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"] * 2,
    "\x1b[200~[b]Jürgen\n0,5\x1b[201~",
]


def end_the_hosted_game(app):
    game = app.screen._room._table.game
    while not game.state.outcome:
        game.take(greedy(game.state))


def show_as_missed(app):
    table = app.screen_stack[-2]
    app.switch_screen(MissedResult(table.update, table._presence))


def give_a_seat():
    room = room_for()
    return GiveDialog([(come(room, "Ben"), come(room, "Cem"))])


def choose_a_stand_in():
    return StandIn(MissingBot("gone", BadInput("It is gone.")), Config().bots, "Puddle")


# The further scenes are screens that random input hardly ever reaches from the others.
SCENES = scenes.SCENES | {
    "menu": (scenes.primo_table, [lambda app: app.screen.action_menu()]),
    "stand-in": (lambda: app_on(choose_a_stand_in), []),
    "give-a-seat": (lambda: app_on(give_a_seat), []),
    "hosted-result": (lambda: host_app(playing=True), [end_the_hosted_game]),
    "missed-result": (lambda: host_app(playing=True), [end_the_hosted_game, show_as_missed]),
}


def show(scene, home):
    """In the terminal. Whichever screen is in front keeps noting its name."""
    shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / "past")
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    bind = listening._bind
    listening._bind = lambda _host, port: bind("127.0.0.1", port)
    make_app, steps = SCENES[scene]
    app = make_app()
    app.driver_class = TerminalDriver
    write_for(app.reader)

    def note(name):
        with (home / "screens").open("a") as file:
            print(name, file=file)

    def ask():
        for screen in app.screen_stack[-1:]:
            screen.call_later(note, type(screen).__name__)

    async def begin(pilot):
        await scenes.perform(pilot, steps)
        app.configure(replace(app.preferences, animations="fast"))
        app.set_interval(0.1, ask)

    app.run(auto_pilot=begin)
    sys.exit(1 if app.return_code is None else app.return_code)


def act(terminal, rng):
    roll = rng.random()
    if roll < 0.45:
        terminal("send-keys", "-l", "--", rng.choice(KEYS))
    elif roll < 0.97:
        lines = terminal("capture-pane", "-p").splitlines()
        cells = [(x, y, c) for y, line in enumerate(lines, 1) for x, c in enumerate(line, 1)]
        words = [each for each in cells if each[2].isalnum()]
        first, second = (
            "{};{}".format(*rng.choice((rng.random() < 0.7 and words) or cells or [(1, 1)]))
            for _ in range(2)
        )
        click = [f"0;{first}M", f"0;{first}m"]
        drag = [f"0;{first}M", f"32;{second}M", f"0;{second}m"]
        [reports] = rng.choices([click, click * 2, drag, [f"65;{first}M"]], [12, 2, 4, 1])
        terminal("send-keys", "-l", "".join(f"\x1b[<{each}" for each in reports))
    else:
        columns, lines = rng.choice(SIZES)
        terminal("resize-window", "-x", str(columns), "-y", str(lines))
    time.sleep(PAUSE)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def sit(scene, language, most, rng, seen):
    """Returns the number of actions, and what went wrong."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home, terminal = Path(folder), Tmux(f"{folder}/socket")
        screens, status = home / "screens", home / "status"
        command = shlex.join([sys.executable, "-m", __spec__.name, "--show", scene])
        terminal(
            *("new-session", "-d", "-x", "80", "-y", "24", "-c", str(ROOT)),
            f"CARDHALL_HOME={home} LANGUAGE={language} {command}; echo $? > {status}; sleep 99",
        )
        done = 0
        wait_for(lambda: screens.exists() or status.exists())
        while done < most and screens.exists() and not status.exists():
            act(terminal, rng)
            done += 1
        noted = screens.stat().st_size if screens.exists() else math.inf
        answers = wait_for(lambda: status.exists() or (done and screens.stat().st_size > noted))
        terminal("send-keys", "C-q")
        ended = wait_for(lambda: status.exists() and status.read_text())
        fault = "hung" if not (answers and ended) else "" if ended == "0\n" else "crashed"
        if fault:
            shown = terminal("capture-pane", "-p", "-S", "-60")
            print(f"{scene} in {language} {fault} after {done} actions:\n{shown}", flush=True)
        seen.update(screens.read_text().split() if screens.exists() else ())
        terminal("kill-server")
        return done, fault


def main(actions="20000", seed="1", *chosen):
    sittings = list(product(chosen or SCENES, LANGUAGES))
    total, faults, seen = 0, Counter(), set()
    for scene, language in sittings:
        left, rng = math.ceil(int(actions) / len(sittings)), Random(f"{seed}/{scene}/{language}")
        while left > 0:
            done, fault = sit(scene, language, left, rng, seen)
            total, left = total + done, 0 if fault else left - done
            faults[fault] += 1
    print(f"{total:,} actions on {len(seen)} kinds of screen: {', '.join(sorted(seen))}.")
    print(f"{faults['crashed']} crashes and {faults['hung']} hangs.")
    sys.exit(bool(faults["crashed"] or faults["hung"]))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--show"]:
        show(sys.argv[2], Path(os.environ["CARDHALL_HOME"]))
    main(*sys.argv[1:])
