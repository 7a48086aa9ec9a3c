"""Programs as bots: in this process, and in everything that takes a bot."""

import json
import shutil
import subprocess
import sys
from random import Random

import pytest
import tomli_w

from cardhall.ai.programs.channel import ProgramFailed
from cardhall.ai.programs.command import Command
from cardhall.ai.programs.description import describe
from cardhall.ai.toolkit import greedy, load_bot, play_game
from cardhall.engine import BadInput, new_game
from cardhall.tournaments.config.merged import Config
from tests.support.paths import ROOT
from tests.support.runs import is_running, logged

SCRIPT = ROOT / "tests" / "support" / "program.py"
PYTHON = [sys.executable, "-S"]
VIEW = new_game("primo", 2, 1).view(0)


@pytest.fixture
def program(home):
    def add(*words):
        shutil.copy(SCRIPT, home)
        table = {"strategy": "program", "command": [*PYTHON, "program.py", *words]}
        (home / "config.toml").write_text(tomli_w.dumps({"bots": {"it": table}}))

    return add


def declaring(parameters):
    return Command(("echo", json.dumps({"parameters": parameters})), ".")


def test_it_plays_by_its_parameters_and_ends_with_its_instance(capfd):
    careful = load_bot("program", command=[*PYTHON, str(SCRIPT)])
    careless = load_bot("program", command=[*PYTHON, str(SCRIPT)], care=0)
    assert (careful.choose(VIEW, Random(0)), careless.choose(VIEW, Random(0))) == (
        str(greedy(VIEW)),
        "end",
    )
    assert careful.analyse(VIEW, Random(0)) == {greedy(VIEW): 0.25}
    pids = {int(line.split()[1]) for line in capfd.readouterr().err.splitlines()}
    assert list(map(is_running, pids)) == [True, True]
    del careful, careless
    assert not any(map(is_running, pids))


@pytest.mark.parametrize(
    ("how", "kind", "reason"),
    [
        ("junk", "illegal", "no JSON object: 'Hello'"),
        ("number", "illegal", "neither an action's text nor a request"),
        ("endless", "illegal", "more than 1,000,000 bytes"),
        ("exit", "exit", "ended with status 3"),
    ],
)
def test_a_breach_of_the_protocol_is_named(how, kind, reason):
    bot = load_bot("program", command=[*PYTHON, str(SCRIPT), how])
    with pytest.raises(ProgramFailed, match=reason) as failure:
        bot.choose(VIEW, Random(0))
    assert failure.value.kind == kind


@pytest.mark.parametrize(
    ("how", "kind", "reason"),
    [
        ("junk", "illegal", "The program wrote a line that is no JSON object"),
        pytest.param("illegal", "illegal", "fly: ", marks=pytest.mark.slow),
        pytest.param("silence", "timeout", "more than 2 s", marks=pytest.mark.slow),
    ],
)
def test_it_forfeits_with_the_reason_and_is_ended(cardhall, program, tmp_path, how, kind, reason):
    program(how)
    cardhall("duel primo it greedy --deals 1 --workers 1 --move-seconds 2 --out", tmp_path)
    for game in logged(tmp_path).values():
        assert (game["fault"]["kind"], reason in game["traceback"]) == (kind, True)
        assert "File " not in game["traceback"]
        assert not is_running(int(game["output"][game["fault"]["seat"]].split()[1]))
    again = cardhall("bots debug", tmp_path, "--id t0.1-d0-r0 --move-seconds 2", status=2)
    assert reason in again.stdout.partition("It fails:")[2]


@pytest.mark.parametrize(
    "words", [("true",), ("echo", "Hello"), ("sleep", "600"), ("sh", "-c", "setsid -f sleep 5")]
)
def test_one_that_does_not_describe_itself_has_no_parameters(words):
    assert describe(Command(words, "."), seconds=0.2).parameters == {}


@pytest.mark.parametrize(
    ("declared", "reason"),
    [
        (3, "must be a table"),
        ({}, "needs a default"),
        ({"default": 5, "high": 1}, "1 or less"),
        ({"default": 5, "low": "a"}, "must be numbers"),
        ({"default": 5, "hihg": 9}, "Did you mean 'high'"),
        ({"default": 0.5, "type": "int"}, "that of its default, float"),
    ],
)
def test_a_bad_parameter_is_refused(declared, reason):
    with pytest.raises(BadInput, match=f"parameter 'x'.*{reason}"):
        describe(declaring({"x": declared}))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "needs a command"),
        ('command = "node bot.js"', "as a list"),
        ('command = ["./gone"]', "./gone: No such file"),
    ],
)
def test_a_bad_command_is_a_broken_bot(home, line, reason):
    (home / "config.toml").write_text(f'[bots.it]\nstrategy = "program"\n{line}')
    assert reason in str(Config().bots.problem("it"))


def test_its_checksum_covers_its_file_and_the_shown_config_loads_anywhere(
    cardhall, program, home, tmp_path
):
    program()
    bot = Config().bot("it")
    before = bot.checksum("primo")
    (home / "program.py").write_text(SCRIPT.read_text() + "# edited")
    assert bot.checksum("primo") == before != Config().bot("it").checksum("primo")
    assert cardhall("config show --json")["bots"]["it"]["folder"] == str(home)
    assert f'folder = "{home}"' in cardhall("config show --sources").stdout


@pytest.mark.slow
def test_it_is_checked_and_tuned_and_the_result_plays(cardhall, program):
    program()
    cardhall("bots check it --games 1")
    tuned = cardhall("tune primo it --games 80 --keep --set it.care=0.5 --workers 1 --json")
    assert tuned["parameters"]["care"] != 0.5
    assert cardhall("duel primo it-tuned greedy --deals 1 --json")["faults"] == 0


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_example_in_c_plays_both_games(tmp_path):
    source = ROOT / "examples" / "program.c"
    subprocess.run(["cc", "-Wall", "-Werror", "-o", tmp_path / "program", source], check=True)
    bot = load_bot("program", command=["./program"], folder=str(tmp_path), samples=1)
    for game in ("primo", "pharao"):
        assert play_game(game, [bot, "random"], 1).replay().outcome.winners == (0,)
