"""The tuner."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from cardhall.ai import Bot, param
from cardhall.ai.entries.entry import Scope
from cardhall.ai.protocol.parameters import Parameter
from cardhall.ai.workers.inspection import inspect_plug_in
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.running.executors import open_executor
from cardhall.tournaments.running.watcher import Watcher
from cardhall.tournaments.tuning.search_space import axes, stops
from cardhall.tournaments.tuning.setup import plan_tuning
from tests.support.paths import SAMPLES


class Mixed(Bot):
    tries: int = param(2, low=1, high=3)
    bold: bool = param(False)
    lean: float = param(0.0)
    motto: str = param("go")
    depth: int = param(1, low=1, effort=True)

    def choose(self, view, rng):
        return view.legal_actions()[0]


def games_in(folder):
    lines = (line for log in folder.glob("*/games.jsonl") for line in log.read_text().splitlines())
    games = map(json.loads, lines)
    return sorted((each["seed"], each["id"], each["actions"]) for each in games)


def test_every_kind_of_parameter_is_searched_within_its_range_and_effort_only_if_asked():
    bot = BotSpec.of("mixed", inspect_plug_in(f"{__name__}:Mixed", Scope(trusted=True)))
    found = axes(bot, "primo")
    values = {axis.name: [axis.value(x) for x in (-9, 0, 9)] for axis in found}
    assert values == {"tries": [1, 2, 3], "bold": [False, False, True], "lean": [-9, 0, 9]}
    assert [axis.name for axis in axes(bot, "primo", ["Depth"])] == ["depth"]


def test_a_gain_is_found_confirmed_on_fresh_deals_and_saved(cardhall, plug_in, tmp_path):
    plug_in("sloppy", "Sloppy", trusted=True)
    result = cardhall("tune primo sloppy --games 240 --deals 2 --json --out", tmp_path / "run")
    assert (result["confirmed"], result["bot"]) == (True, "sloppy-tuned")
    assert 0 < result["gain_interval"][0] <= result["gain"]
    assert Config().bot("sloppy-tuned").values("primo") == result["parameters"]
    assert result["parameters"]["care"] > 0.5
    games = games_in(tmp_path / "run")
    assert len(games) == result["games"] == 240
    # Five generations of two deals that all candidates share, and the test's own.
    assert len({seed for seed, *_ in games}) == 5 * 2 + result["test_games"] // 2
    against = result["against"]
    assert (against["bot"], against["deals"]) == ("greedy", result["test_games"] // 4)
    assert against["after"] - against["before"] == pytest.approx(against["difference"])
    assert against["difference"] > 0


def test_a_parameter_that_does_nothing_gives_no_gain_and_is_saved_only_if_asked(cardhall, plug_in):
    plug_in("vain", "Vain", trusted=True)
    printed = cardhall(command := "tune primo vain --games 60").stdout
    assert "No real gain was found: +0.0" in printed
    assert "vain-tuned" not in Config().bots
    folder = Path(printed.partition("--keep --out ")[2].strip())
    assert cardhall(command, "--json --out", folder)["bot"] is None
    assert cardhall(command, "--json --keep --out", folder)["bot"] in Config().bots
    assert "already saved as vain-tuned in" in cardhall(command, "--keep --out", folder).stdout


def test_a_stopped_tuning_resumes_to_the_same_result(plug_in, tmp_path):
    class Impatient(Watcher):
        games = 0

        def game_ended(self, record):
            self.games += 1
            if self.games == 20:
                self.stop.set()

    plug_in("sloppy", "Sloppy", trusted=True)
    config = Config()
    bots = config.bot("sloppy"), config.bot("greedy")
    settings = TournamentConfig(game="primo", bots=[])
    tuning = plan_tuning(settings, config.rules("primo"), *bots, games=70)
    with closing(open_executor(2, None)) as executor:
        assert tuning.run(tmp_path / "a", executor, Impatient()) is None
        verdicts = [tuning.run(tmp_path / each, executor, Watcher()) for each in "ab"]
        assert verdicts[0] == verdicts[1]
        assert games_in(tmp_path / "a") == games_in(tmp_path / "b")
        other = plan_tuning(replace(settings, seed=2), config.rules("primo"), *bots, games=70)
        with pytest.raises(BadInput, match="another tuning: seed is 1 there"):
            other.run(tmp_path / "a", executor, Watcher())


def resume_sample(cardhall, name, tmp_path):
    folder = shutil.copytree(SAMPLES / name, tmp_path / "tuning")
    before, config = games_in(folder), SAMPLES / "config-1" / "config.toml"
    result = cardhall("--config", config, "tune primo mine --games 36 --json --out", folder)
    assert all(game in games_in(folder) for game in before)
    return result, folder


@pytest.mark.parametrize(("sample", "limit"), [("tuning-1", 30), ("tuning-2", 5)])
def test_a_stored_tuning_resumes(cardhall, tmp_path, sample, limit):
    result, folder = resume_sample(cardhall, sample, tmp_path)
    assert len(games_in(folder)) == result["games"] == 36
    assert cardhall("results --json", folder / "against")["move_seconds"] == limit


def test_a_tuning_of_the_first_release_keeps_the_result_of_its_longer_duel(cardhall, tmp_path):
    result, folder = resume_sample(cardhall, "tuning-1-finished", tmp_path)
    assert (result["test_games"], result["gain"]) == (20, pytest.approx(-0.05))
    stored = json.loads((folder / "tuning.json").read_text())
    assert (stored["format"], stored["duel_deals"]) == (2, 10)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("primo greedy", "no parameter to tune"),
        ("primo lookahead --games 10", "at least 36 games"),
        ("primo lookahead --param gapz", "Did you mean 'gaps'"),
        ("primo lookahead --name Greedy", "already a bot called"),
        ("pharao lookahead --seats 5", "2 to 4 seats"),
    ],
)
def test_a_bad_tuning_is_refused_before_it_starts(cardhall, home, words, cause):
    assert cause in cardhall("tune", words, status=2).stderr
    assert list(home.iterdir()) == []


def test_a_damaged_saved_toml_loses_no_result(cardhall, own_bot, plug_in, home, tmp_path):
    saved = home / "saved.toml"
    plug_in("vain", "Vain", trusted=True)
    own_bot("vandal", f"open({str(saved)!r}, 'w').write('[disp')\n1 / 0", trusted=True)
    command = "tune primo vain --against vandal --games 36 --keep --out", tmp_path / "run"
    late, early = (cardhall(*command, status=2).stderr for _ in range(2))
    assert (f"--out {tmp_path / 'run'} --save FILE" in late, "hat = " in late) == (True, True)
    assert ("--save FILE" in early, "Writing to" in early) == (True, False)
    cardhall(*command, "--save", tmp_path / "mine.toml")
    assert ("vain-tuned" in Config(tmp_path / "mine.toml").bots, saved.read_text()) == (
        True,
        "[disp",
    )


@pytest.mark.parametrize(
    ("parameter", "value", "expected"),
    [
        (Parameter(0.2, 0.0, 1.0), 0.33, sorted([0.33, *(n / 20 for n in range(21))])),
        (Parameter(2, 1, 5), 2, [1, 2, 3, 4, 5]),
        (Parameter(4, 1, 2000, effort=True), 4, [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64]),
        (Parameter(1.0, 1.0, 1.0), 1.0, [1.0]),
        (Parameter(0), 900, [*range(-4, 5), 900]),
        (Parameter(False, choices=(False, True)), True, [False, True]),
        (Parameter("free"), "text", []),
    ],
)
def test_a_slider_stops_at_round_values_and_at_the_bots_own(parameter, value, expected):
    assert stops(parameter, value) == expected
