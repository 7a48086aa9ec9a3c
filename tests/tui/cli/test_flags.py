"""No flag is without effect, and no value of a flag gives a traceback."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tui.cli import main
from tests.support.paths import SAMPLES

RECORD = SAMPLES / "record-1-primo-standard.json"
BAD_VALUES = {
    "n": ["", "nan", "inf", "1.5", "1,000", "9" * 5000],
    "seconds": ["", "nan", "inf", "0", "-1"],
    "path": [""],
}


def commands(group=main, above=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.resolve_command(context, [name])[1]
        yield " ".join([*above, name]), command
        if isinstance(command, click.Group):
            yield from commands(command, (*above, name))


def test_every_number_and_path_is_read_by_cardhalls_own_types(cardhall):
    tried = 0
    for name, command in commands():
        for flag in command.params:
            assert flag.type.name in ("text", "boolean", "datetime", *BAD_VALUES), (name, flag.name)
            for value in BAD_VALUES.get(flag.type.name, ()) if flag.opts[0][0] == "-" else ():
                error = cardhall(name, f"{flag.opts[0]}={value}", status=2).stderr
                assert f"Invalid value for '{flag.opts[0]}': It must be" in error
                tried += 1
    assert tried > 200


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        (["--config x.toml train primo"], "--config"),
        (["--config x.toml mine primo"], "--config"),
        (["--config x.toml results ."], "--config"),
        (["--config x.toml export ."], "--config"),
        (["--config x.toml puzzles primo --json"], "--config"),
        (["--config x.toml bots new mine"], "--config"),
        (["--config x.toml replay x.json --check"], "--config"),
        (["--config x.toml config init y.toml"], "--config"),
        (["bench --deals 0 --bots greedy"], "--bots"),
        (["bots --json check greedy"], "--json"),
        (["bots check greedy --skip-broken"], "--skip-broken"),
        (["export . --title x"], "--title"),
        (["replay --check --bots greedy", RECORD], "--bots"),
        (["replay --bots Nestor", RECORD], "--bots"),
        (["replay --json", RECORD], "--json"),
        (["rivals primo --deals 50"], "--deals"),
        (["rivals primo --out x"], "--out"),
        (["rivals primo --save x"], "--save"),
        (["study primo --vary seats=2,3 --seats 2"], "--seats"),
        (["study primo --vary jam=end,clear --rules Jam=end"], "--rules jam"),
        (["sweep primo hasty --vary depth=1,2 --set hasty.depth=3"], "--set"),
    ],
)
def test_a_flag_without_effect_is_refused(cardhall, home, monkeypatch, command, flag):
    monkeypatch.chdir(home)
    assert f"{flag} has no effect" in cardhall(*command, status=2).stderr
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("--config nowhere.toml bots", "nowhere.toml: No such file"),
        ("bench --bots ,", "at least one name"),
        ("bots check greedy --game=", "Unknown game ''"),
        ("bots check ~nobody-at-all/bots/", "cannot be read"),
        ("daily primo --date 0001-01-01", "begin in 1900"),
        ("duel primo greedy random --cluster=", "--cluster"),
        ("duel primo greedy random --cluster tls://127.0.0.1:0", "No Dask scheduler"),
        ("duel primo greedy random --sprt --sprt-margin nan", "sprt_margin must be"),
        pytest.param(f"sweep primo hasty --vary gaps=0:{'9' * 5000}:1", "A range is", id="range"),
        pytest.param(f"train primo --seed {'9' * 300}", "name too long", id="seed"),
        ("train primo --games 1e9", "--games"),
    ],
)
def test_an_odd_value_is_refused_with_its_cause(cardhall, home, monkeypatch, command, cause):
    monkeypatch.chdir(home)
    assert cause in cardhall(command, status=2).stderr


def test_a_time_limit_may_be_longer_than_any_alarm(cardhall):
    words = "--game t0.1-d0-r0 --action 1 --move-seconds 1e300"
    assert "It chooses" in cardhall("bots debug", SAMPLES / "tournament-1", words).stdout


def follow_advice(cardhall, command):
    """Does what the refusal of a command says, and returns the result."""
    advice = cardhall(command, status=2).stderr
    file, table, retry = re.search(
        r"Add this to (.*?):\n(.*)Then type.*\n(.+)\n", advice, re.S
    ).groups()
    with Path(file).open("a") as config:
        config.write(table)
    return cardhall(*shlex.split(retry)[1:], "--deals 1 --workers 1 --json")


@pytest.mark.parametrize(
    ("command", "key", "values"),
    [
        ("duel primo hasty Hasty --set HASTY.max_nodes=4", "max_nodes", {4, 40}),
        ("tournament primo --kind duel --bots hasty,hasty --set hasty.depth=2", "depth", {1, 2}),
        ("duel primo my_bot.py my_bot.py --set my_bot.haste=1", "haste", {0.9, 1}),
        ("--config config.toml duel primo mine mine --set mine.haste=1", "haste", {0.7, 1}),
    ],
)
def test_a_set_that_would_change_both_sides_is_refused_with_advice_that_works(
    cardhall, tmp_path, monkeypatch, command, key, values
):
    monkeypatch.chdir(shutil.copytree(SAMPLES / "config-1", tmp_path / "work"))
    result = follow_advice(cardhall, command)
    assert {each["parameters"][key] for each in result["standings"]} == values


def test_a_study_of_a_bots_skill_against_itself_gets_the_same_advice(cardhall):
    command = "study primo --vary jam=end --skill hasty,hasty --set hasty.max_nodes=4"
    assert follow_advice(cardhall, command)["skill"] == ["hasty-changed", "hasty"]


def test_the_advice_names_weights_so_that_the_config_finds_them(cardhall, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "weights-1-primo.json", "w.json")
    follow_advice(cardhall, "duel primo master master --set master.weights=w.json")
    assert Config().bot("master-changed").values("primo")["weights"] == str(tmp_path / "w.json")
