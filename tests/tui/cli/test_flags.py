"""No flag is without effect, and no value of a flag gives a traceback."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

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
        (["replay --check --code greedy", RECORD], "--code"),
        (["replay --code Nestor", RECORD], "--code"),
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
    words = "--id t0.1-d0-r0 --action 1 --move-seconds 1e300"
    assert "It chooses" in cardhall("bots debug", SAMPLES / "tournament-1", words).stdout


def follow_advice(cardhall, command, side, setting):
    """Does what the refusal of a command says, and returns the result."""
    advice = cardhall(command.format(side), "--set", setting, status=2).stderr
    [changed] = shlex.split(advice.partition("write one side as")[2])
    return cardhall(command.format(changed), "--deals 1 --workers 1 --json")


@pytest.mark.parametrize(
    ("command", "side", "setting", "values"),
    [
        ("duel primo {} Hasty", "hasty", "HASTY.max_nodes=4", {4, 40}),
        ("tournament primo --kind duel --bots {},hasty", "hasty", "hasty.depth=2", {1, 2}),
        ("duel primo {} my_bot.py", "my_bot.py", "my_bot.haste=1", {0.9, 1}),
        ("duel primo {} mine --config config.toml", "mine", "mine.haste=1", {0.7, 1}),
    ],
)
def test_a_set_that_would_change_both_sides_is_refused_with_advice_that_works(
    cardhall, tmp_path, monkeypatch, command, side, setting, values
):
    monkeypatch.chdir(shutil.copytree(SAMPLES / "config-1", tmp_path / "work"))
    result, key = follow_advice(cardhall, command, side, setting), re.split("[.=]", setting)[1]
    assert {each["parameters"][key] for each in result["standings"]} == values


def test_a_study_of_a_bots_skill_against_itself_gets_the_same_advice(cardhall):
    result = follow_advice(cardhall, "study primo --skill {},hasty", "hasty", "hasty.max_nodes=4")
    assert result["skill"] == ["hasty:max_nodes=4", "hasty"]
    assert [row["values"] for row in result["rows"]] == [{}]


@pytest.mark.parametrize(
    "command",
    [
        "--config {} bots mine --json",
        "bots --config {} mine --json",
        "bots mine --json --config {}",
        "config show --json --config {}",
        "config --config {} show --json",
    ],
)
def test_the_config_may_stand_before_or_after_the_command(cardhall, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("my.toml").write_text('[bots.mine]\nextends = "greedy"\ndescription = "From my file"')
    assert "From my file" in str(cardhall(command.format("my.toml")))


def test_two_configs_are_refused(cardhall):
    assert "twice" in cardhall("--config a.toml bots --config b.toml", status=2).stderr


def test_every_command_that_prints_results_has_json_and_the_help_groups_them(cardhall):
    sections = re.findall(r"^(\w+):\n((?:  \w.*\n)+)", cardhall("--help").stdout, re.MULTILINE)
    assert [title for title, _ in sections] == ["Play", "Compete", "Build"]
    commands = [line.split()[0] for _, lines in sections for line in lines.splitlines()]
    commands += ["bots check", "bots debug", "config check", "config show"]
    without = {name for name in commands if "--json " not in cardhall(name, "--help").stdout}
    assert without == {"play", "daily", "cup", "host", "config"}
