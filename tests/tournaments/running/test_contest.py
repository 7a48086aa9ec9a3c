"""A contest between other people's bots: its entries, its secret deals, and its forfeits."""

import json
import shutil
import stat
import sys
from pathlib import Path

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.running.runner import Tournament
from tests.support.paths import ROOT, SAMPLES
from tests.support.runs import logged

HEAD = """from pathlib import Path
from cardhall.ai import Bot, param
from cardhall.ai.toolkit import greedy
"""
PLAIN = f"{HEAD}class It(Bot):\n    def choose(self, view, rng):\n        return greedy(view)\n"
TRAINED = f"""{HEAD}class It(Bot):
    weights: str = param("weights.txt")
    def choose(self, view, rng):
        return greedy(view) if Path(self.weights).read_text() == "1" else "end"
"""
JS = """require("readline").createInterface({input: process.stdin}).on("line", (line) =>
  console.log(JSON.stringify({action: (JSON.parse(line).candidates || [])[0]})));"""
CONTEST = "tournament primo --bots class/,random --deals 1 --workers 1 --out run"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def hand_in(files):
    for name, text in files.items():
        (file := Path("class", name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)


def shares(result):
    return {row["bot"]: row["win_share"] for row in result["standings"]}


def seeds(folder):
    return {game["seed"] for game in logged(Path(folder)).values()}


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_eight_mixed_entries_take_one_command_for_each_step(cardhall):
    program = (ROOT / "tests" / "support" / "program.py").read_text()
    hand_in(
        {
            **{"anna.py": PLAIN, "BOB.PY": PLAIN, "cem/Bot.py": TRAINED, "cem/weights.txt": "1"},
            **{"dora/bot.js": "require('./main')", "dora/main.js": JS, "eli.js": JS},
            "fay/bot.toml": f"Command = [{sys.executable!r}, '-S', 'play.py']",
            "fay/play.py": program,
            "gus.py": PLAIN.replace("greedy(view)", "1 / 0"),
            "hal.py": "class Broken(",
            **{"ida.py.txt": PLAIN, "jo/jo/bot.py": PLAIN, "_kim.py": PLAIN, ".DS_Store": ""},
        }
    )
    command = (
        "tournament primo --bots class/ --seats 6 --tables 2 --deals 1 --skip-broken --out run"
    )
    said = cardhall(command).stderr
    for name in ("class/ida.py.txt", "class/jo", "class/_kim.py", "hal"):
        assert f"{name} is left out: " in said
    assert said.count("is left out") == 4
    result = cardhall("results run --json")
    faults = {row["bot"]: row["faults"] > 0 for row in result["standings"]}
    assert faults == {name: name == "gus" for name in "anna BOB cem dora eli fay gus".split()}  # noqa: SIM905
    assert "Nothing is left to play" in cardhall(command, "--update").stderr
    cardhall("export run --html")
    assert "Guards on: own process" in Path("run/report.html").read_text()


def test_the_deals_are_secret_and_stay_the_same(cardhall):
    hand_in({"anna.py": PLAIN})
    outputs = [cardhall(CONTEST).output, str(cardhall(CONTEST, "--json"))]
    first = seeds("run")
    cardhall(CONTEST.replace("run", "practice"))
    assert first.isdisjoint(seeds("practice"))
    hand_in({"bert.py": PLAIN})
    outputs += [cardhall(CONTEST, "--update").output, cardhall("results run").output]
    assert seeds("run") == first
    outputs += [cardhall(CONTEST, "--update --seed 1", status=2).output]
    cardhall("export run --html --out public")
    outputs += [file.read_text() for file in Path("public").iterdir()]
    secrets = {*first, json.loads(Path("run/tournament.json").read_text())["seed"]}
    assert not any(str(secret) in text for secret in secrets for text in outputs)
    for file in ("tournament.json", "games.jsonl"):
        assert stat.S_IMODE(Path("run", file).stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "command", ["duel primo class/anna.py random", "tournament primo --bots greedy,random"]
)
def test_a_duel_and_a_league_of_built_in_bots_stay_repeatable(cardhall, command):
    hand_in({"anna.py": PLAIN})
    assert cardhall(command, "--deals 1 --workers 1 --json")["seed"] == 1


@pytest.mark.parametrize("main", ["rita/bot.py", "rita.py"])
def test_a_changed_data_file_makes_a_changed_bot(cardhall, main):
    weights = str(Path(main).with_name("weights.txt"))
    hand_in({main: TRAINED, weights: "0"})
    command = CONTEST, "--seed 1 --update --json"
    before = shares(cardhall(*command))["rita"]
    hand_in({weights: "1"})
    assert "weights of rita changed" in cardhall(CONTEST, "--seed 1", status=2).stderr
    assert (before, shares(cardhall(*command))["rita"]) == (0, 1)


def test_a_file_that_the_user_names_in_a_parameter_is_part_of_the_bot(cardhall):
    hand_in({"rita.py": TRAINED})
    Path("new.txt").write_text("1")
    command = (
        "duel primo class/rita.py random --deals 1 --set rita.weights=new.txt --out run --json"
    )
    assert cardhall(command)["win_share"] == 1
    Path("new.txt").write_text("0")
    assert "weights of rita changed" in cardhall(command, status=2).stderr


def test_an_edit_during_a_run_changes_no_game():
    hand_in({"rita/bot.py": TRAINED, "rita/weights.txt": "1"})
    settings = TournamentConfig(game="primo", bots=["class/", "random"], deals=1, seed=1)
    tournament = Tournament.set_up(Config(), "it", settings)
    shutil.rmtree("class")
    games = tournament.run(Folder(Path("run")), workers=1).results.games
    assert [game.entrants[game.outcome.winners[0]] for game in games] == [0, 0]


def test_a_crash_at_three_seats_leaves_the_others_to_play_for_the_win(cardhall):
    hand_in({"crash.py": PLAIN.replace("greedy(view)", "1 / 0")})
    result = cardhall("tournament pharao --bots greedy,random,class/ --deals 2 --seed 1 --json")
    assert shares(result) == {"greedy": 1, "random": 0, "crash": 0}
    assert [row["bot"] for row in result["standings"]] == ["greedy", "random", "crash"]
    assert result["cross_table"][1][2] == 1


def test_two_bots_that_crash_in_one_game_are_both_blamed(cardhall):
    hand_in(
        {
            "one.py": PLAIN.replace("greedy(view)", "1 / 0"),
            "two.py": PLAIN.replace("greedy(view)", "None"),
        }
    )
    command = "tournament primo --bots class/,random,greedy --seats 4 --deals 1 --seed 1 --out run"
    said = cardhall(command).stderr
    result = cardhall("results run --json")
    faults = {row["bot"]: row["faults"] for row in result["standings"]}
    assert faults == {"greedy": 0, "random": 0, "one": 4, "two": 4}
    assert cardhall("replay --check --json run/games.jsonl") == {"games": 4}
    commands = [line.partition("cardhall ")[2] for line in said.splitlines() if "To repeat" in line]
    assert any("--action" in command for command in commands)
    for command in commands[:2]:
        assert "In the game it forfeited" in cardhall(command, status=2).stdout


def test_giving_up_a_lost_game_never_pays(cardhall):
    quits = """left = [hand + pile for hand, pile in zip(view.hand_sizes, view.pile_sizes)]
        assert left[1 - view.seat] > 6 or left[view.seat] <= left[1 - view.seat] + 6
        return greedy(view)"""
    hand_in({"quitter.py": PLAIN.replace("return greedy(view)", quits)})
    result = cardhall(
        "tournament primo --kind knockout --bots class/,greedy --deals 6 --seed 1 --json"
    )
    greedy, quitter = result["standings"]
    assert (result["champion"], quitter["win_share"], quitter["faults"] > 0) == (
        "greedy",
        0.5,
        True,
    )
    assert quitter["mean_score"] < greedy["mean_score"]
    assert [each["by"] for each in result["groups"][0]["tie_breaks"]] == ["faults"]


def test_an_opponents_crashes_do_not_lower_a_mean_score(cardhall, own_bot):
    def mean_score(choose):
        own_bot("weak", choose, trusted=True)
        result = cardhall("tournament primo --bots greedy,easy,weak --deals 1 --seed 1 --json")
        Path("home/config.toml").unlink()
        return {row["bot"]: row["mean_score"] for row in result["standings"]}["greedy"]

    assert mean_score("1 / 0") == mean_score("return 'end'") < 0


def test_a_run_with_trusted_bots_is_played_again_and_never_forgotten(cardhall):
    hand_in({"anna.py": PLAIN})
    cardhall(CONTEST, "--trusted")
    said = cardhall(CONTEST, "--update").output
    assert "Changed: anna. 0 games still count." in said
    assert "In an earlier run, no guard was on for anna." in said
    assert "secret_deals" in cardhall("results run --json")["guards"]["off"]


def test_a_program_that_does_not_start_is_shown_with_its_error(cardhall):
    hand_in({"fay/bot.toml": f"command = [{sys.executable!r}, '-S', '-c', 'def (']"})
    assert "SyntaxError" in cardhall("bots check class/ --game primo --games 1", status=2).output


def test_a_released_folder_keeps_its_champion_and_takes_a_late_entry(cardhall):
    shutil.copytree(SAMPLES / "tournament-2-forfeits", "run")
    hand_in({"quitter.py": Path("run/quitter.py").read_text()})
    command = "tournament primo --kind knockout --bots greedy,class/ --out run --json"
    resumed = cardhall(command)
    assert (resumed["champion"], resumed["games"], resumed["seed"]) == ("quitter", 12, 1)
    assert resumed["guards"]["unguarded"] == ["quitter"]
    hand_in({"late.py": PLAIN})
    assert cardhall(command, "--update")["guards"]["off"][-1] == "secret_deals"
