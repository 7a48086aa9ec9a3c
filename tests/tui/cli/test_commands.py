import json
import re
import subprocess
import sys

import pytest

from cardhall.tournaments.config.merged import Config
from tests.support.paths import SAMPLES
from tests.support.runs import logged

RECORD = SAMPLES / "record-1-primo-standard.json"
LOG = SAMPLES / "tournament-1" / "games.jsonl"


def test_duel_json(cardhall):
    result = cardhall("duel pharao greedy random --deals 3 --json")
    low, high = result["win_share_interval"]
    assert (result["games"], result["seats"], result["faults"]) == (9, 3, 0)
    assert 0 <= low <= result["win_share"] <= high <= 1
    assert result["win_share"] > 0.5


def test_a_bot_duels_itself_at_par(cardhall):
    assert cardhall("duel primo greedy greedy --seats 4 --deals 2 --json")["win_share"] == 0.25


def test_a_named_tournament_with_flags_over_it(cardhall, home):
    result = cardhall("tournament league --deals 2 --bots random,greedy --rules jam=end --json")
    assert [each["bot"] for each in result["standings"]] == ["greedy", "random"]
    assert {"games", "win_share", "rating", "rating_interval", "faults"} <= set(
        result["standings"][0]
    )
    [folder] = (home / "tournaments").iterdir()
    assert {game["rules"]["jam"] for game in logged(folder).values()} == {"end"}


def test_the_report_in_words(cardhall, home):
    result = cardhall("duel primo greedy random --sprt")
    assert "SPRT: greedy is stronger" in result.stdout
    assert "par 50.0%" in result.stdout
    assert str(home / "tournaments") in result.stderr


def test_changing_a_bot_in_the_config_or_by_flag_changes_its_play(cardhall, home, tmp_path):
    def games(name, flags=""):
        cardhall("duel primo hasty greedy --deals 1 --workers 1", flags, "--out", tmp_path / name)
        return logged(tmp_path / name)

    usual, by_flag = games("usual"), games("flag", "--set hasty.shed=-1")
    (home / "config.toml").write_text("[bots.hasty.games.primo]\nshed = -1")
    assert usual != by_flag == games("config")


def test_config_show_loads_again_from_anywhere(cardhall, tmp_path):
    sample, shown = SAMPLES / "config-1" / "config.toml", tmp_path / "shown.toml"
    shown.write_text(cardhall("--config", sample, "config show").stdout, encoding="utf-8")
    one, other = Config(shown), Config(sample)
    assert list(map(one.bot, one.bots)) == list(map(other.bot, other.bots))
    assert str(shown) in cardhall("--config", shown, "config check").stdout


def test_bots_lists_parameters(cardhall):
    assert re.search("samples +4 in primo, 32 in pharao", cardhall("bots lookahead").stdout)
    assert "Did you mean 'hasty'" in cardhall("bots hastie", status=2).stderr
    assert "No such command 'chekc'" in cardhall("bots chekc my.py", status=2).stderr
    listed = {each["bot"]: each["parameters"] for each in cardhall("bots --json")["bots"]}
    assert listed["hasty"]["pharao"]["samples"] == 10
    assert cardhall("bots hasty --json")["parameters"] == listed["hasty"]
    _heading, *lines = cardhall("bots").stdout.partition("\n\n")[0].splitlines()
    assert [line.split()[0] for line in lines] == list(listed)


def test_a_tournaments_folder_is_replayed_like_its_log(cardhall):
    assert cardhall("replay --check --json", LOG.parent) == cardhall("replay --check --json", LOG)
    assert "such as --id t1.2-d0-r1" in cardhall("replay", LOG.parent, status=2).stderr


def test_the_rivals_and_the_check_of_the_config_as_json(cardhall, home):
    [clover, *_] = cardhall("rivals primo --json")["rivals"]
    assert f"{clover['rating']} ± {clover['margin']}" in cardhall("rivals primo").stdout
    assert cardhall("config check --json")["ok"]
    (home / "config.toml").write_text("[display]\ntheme = 'pink'")
    [problem] = json.loads(cardhall("config check --json", status=2).stdout)["problems"]
    assert "pink" in problem


def test_replay_checks_a_record_however_it_is_laid_out(cardhall, tmp_path):
    pretty = tmp_path / "pretty.json"
    pretty.write_text(json.dumps(json.loads(RECORD.read_text()), indent=2), encoding="utf-16")
    for arguments in ([RECORD], [pretty], [LOG, "--id t0.1-d1-r0"]):
        assert cardhall("replay --check", *arguments).stdout == "1 game replayed as recorded.\n"


def test_replay_names_the_line_that_does_not_hold(cardhall, tmp_path):
    lines = LOG.read_text().splitlines()
    lines[2] = json.dumps(json.loads(lines[2]) | {"seed": 5})
    (tmp_path / "games.jsonl").write_text("\n".join(lines))
    assert "line 3: action" in cardhall("replay --check", tmp_path / "games.jsonl", status=2).stderr


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (["play uno"], "Unknown game 'uno'"),
        (["play primo --bots gready"], "Did you mean 'greedy'"),
        (["play pharao --bots greedy,greedy,greedy,greedy"], "2 to 4 seats, not 5"),
        (["play primo --seat 2"], "--seat must be from 0 to 1"),
        (["play primo --rules colours"], "--rules takes KEY=VALUE"),
        (["play primo"], "needs a terminal"),
        (["duel primo greedy random --seats 1"], "2 to 6 seats, not 1"),
        (["duel primo greedy random --deals 0"], "deals must be"),
        (["duel primo greedy random --workers 0"], "--workers"),
        (["duel primo greedy random --move-seconds nan"], "--move-seconds"),
        (["duel primo greedy random --rules trading=true"], "Unknown rule 'trading'"),
        (["duel primo greedy random --set depth=2"], "--set takes BOT.KEY=VALUE"),
        (["duel primo greedy random --set hasty.depth=2"], "not playing"),
        (["duel primo hasty random --set hasty.depth=99"], "from 1 to 6"),
        (["duel primo greedy random --out", RECORD], "Cannot write to"),
        (["tournament leage"], "Did you mean 'league'"),
        (["tournament primo"], "Name the entrants"),
        (["tournament league --kind swiss"], "kind must be"),
        (["tournament league --tables few"], "tables must be"),
        (["--config nowhere.toml bots"], "nowhere.toml: No such file"),
        (["replay nowhere.json"], "No such file"),
        (["replay", SAMPLES / "config-1" / "config.toml"], "not valid JSON"),
        (["replay", LOG], "holds several games"),
        (["replay --id x", LOG], "no game with the id 'x'"),
        (["export", SAMPLES], "tournament.json: No such file"),
    ],
)
def test_bad_input_gets_its_cause_and_status_2(cardhall, home, command, reason):
    result = cardhall(*command, status=2)
    assert reason in result.stderr
    assert result.stdout == ""
    assert list(home.iterdir()) == []


def test_what_every_worker_imports_stays_light():
    modules = "cardhall.tui.cli, cardhall.tournaments.running.worker_pool"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"textual", "networkx", "numpy"} & set(loaded)
