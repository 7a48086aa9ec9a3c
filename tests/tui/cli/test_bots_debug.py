"""From a new bot, through a forfeit or a finding, to the decision that caused it."""

import re
import shlex
from pathlib import Path
from textwrap import indent

import pytest

from cardhall.ai.workers.printing import KEPT_BYTES
from tests.support.runs import logged, run

DUEL = "duel primo my.py greedy --deals 1 --workers 1 --out run"
DEBUG = "bots debug run --id t0.1-d0-r0"
DICE = "print('rolled', rng.random(), self.level)\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(choose):
    head = "import os\nfrom cardhall.ai import Bot, param\nfrom cardhall.ai.toolkit import greedy\n"
    kind = "class My(Bot):\n    level = param(1)\n    n = 0\n    def choose(self, view, rng):\n"
    Path("my.py").write_text(head + kind + indent(f"{choose}\nreturn greedy(view)\n", " " * 8))


def commands_in(text):
    return [
        shlex.split(each)
        for each in re.findall("To repeat it, without guards: cardhall (.*)", text)
    ]


def test_a_new_bot_runs_and_is_never_overwritten(cardhall):
    cardhall("bots new my")
    assert cardhall(DUEL, "--json")["faults"] == 0
    assert "exists" in cardhall("bots new my.py", status=2).stderr
    Path("link.py").symlink_to("gone.py")
    assert "exists" in cardhall("bots new link", status=2).stderr
    assert "letters" in cardhall("bots new a,b", status=2).stderr
    assert "Python's own module" in cardhall("bots new random", status=2).stderr


def test_a_bot_that_returns_nothing_is_told_so(cardhall):
    write("return None")
    said = cardhall(DUEL).stderr
    assert "choose returned None" in said
    assert "choose returned None" in cardhall(*commands_in(said)[0], status=2).stdout


def test_each_forfeits_command_repeats_it_with_its_randomness_and_parameters(cardhall, tmp_path):
    write(DICE + "assert len(view.events) < 9, 'too late'")
    commands = commands_in(cardhall(DUEL, "--set my.level=7").stderr)
    games = logged(tmp_path / "run")
    assert [each[4] for each in commands] == list(games)
    shown, game = cardhall(*commands[0], status=2).stdout, games[commands[0][4]]
    last_print = game["output"][game["fault"]["seat"]].splitlines()[-1]
    assert re.fullmatch(r"rolled 0\.\d+ 7", last_print)
    assert all(each in shown for each in (last_print, "row A", "AssertionError: too late"))
    assert "has changed" not in shown

    write(DICE)
    mended = cardhall(*commands[0]).stdout
    assert all(each in mended for each in (last_print, "code has changed", "It chooses"))
    assert "with --code PATH" in cardhall(DEBUG, status=2).stderr
    assert "as in the game, in" in cardhall(DEBUG, "--code my.py --action 1").stdout


def test_what_is_not_in_the_folder_is_refused(cardhall):
    cardhall("duel primo random greedy --deals 1 --workers 1 --out run")
    assert "as in the game, in" in cardhall(DEBUG, "--action 9").stdout
    assert "Nobody forfeited" in cardhall(DEBUG, status=2).stderr
    assert "must be from 1 to" in cardhall(DEBUG, "--action 0", status=2).stderr
    assert "no game with the id" in cardhall("bots debug run --id x", status=2).stderr
    assert "No such file" in cardhall("bots debug gone --id x", status=2).stderr


def test_the_end_of_a_bots_prints_outlasts_its_process(cardhall, tmp_path):
    write("breakpoint()\nprint('x' * 300_000)\nos.write(2, b'last words')\nos._exit(3)")
    cardhall(DUEL)
    for game in logged(tmp_path / "run").values():
        seat = game["players"].index("my")
        assert game["fault"] == {"seat": seat, "kind": "exit", "step": game["fault"]["step"]}
        assert game["output"][seat] == "[...]" + "x" * (KEPT_BYTES - 11) + "\nlast words"
        assert game["output"][1 - seat] == ""


def test_a_check_finds_memory_and_its_command_shows_both_choices(cardhall):
    write("self.n += 1\nif self.n % 3 == 0: return 'end'")
    found = cardhall("bots check my.py --game primo --games 1", status=2).stdout
    assert "kept on `self`" in found
    [command] = commands_in(found)
    fresh, remembering = cardhall(*command).stdout.split("after its earlier decisions")
    assert ("It chooses end" in fresh, "It chooses end, as in" in remembering) == (False, True)


@pytest.mark.slow
def test_a_check_of_a_folder_reports_each_bot(cardhall):
    write("self.n += 1  # counting alone changes no choice")
    cardhall("bots new other")
    result = cardhall("bots check . --games 1 --json")
    assert [(each["bot"], each["ok"]) for each in result["bots"]] == [("my", True), ("other", True)]


@pytest.mark.slow
def test_a_hang_is_interrupted_where_it_is(cardhall):
    write("while True: pass")
    command = commands_in(cardhall(DUEL, "--move-seconds 0.3").stderr)[0]
    assert "while True: pass" in cardhall(*command, status=2).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("last", "flags"),
    [("1 / 0", "--pdb"), ("breakpoint()", "--action 1"), ("return 'fly'", "--pdb")],
)
def test_pdb_stops_in_the_bot(cardhall, last, flags):
    write(f"secret = 6 * 7\n{last}")
    cardhall(DUEL)
    steps = "n\n" if "fly" in last else ""
    session = run(*f"{DEBUG} --code my.py {flags}".split(), input=f"{steps}p secret + 1000\nq\n")
    assert ("1042" in session.stdout, "Traceback" in session.stderr) == (True, False)
