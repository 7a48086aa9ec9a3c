import csv

import pytest

from cardhall.ai.workers.spec import BotSpec
from cardhall.tournaments.experiments.comparison import Comparison
from cardhall.tournaments.experiments.sweep import Sweep
from cardhall.tournaments.experiments.variation import without_folders
from tests.support.runs import logged


def test_every_value_plays_the_same_deals_and_a_rerun_plays_nothing(cardhall, plug_in, tmp_path):
    plug_in("sloppy", "Sloppy", care=1)
    command = "sweep primo sloppy --vary care=0:1:0.5 --deals 8 --out"
    result = cardhall(command, tmp_path, "--json")
    rows, games = result["rows"], logged(tmp_path)
    assert [row["values"] for row in rows] == [{"care": 0}, {"care": 0.5}, {"care": 1}]
    for row in rows:
        name = f"care={row['values']['care']:g}"
        own = [game for game in games.values() if name in game["players"]]
        assert {game["seed"] for game in own} == {game["seed"] for game in games.values()}
        wins = sum(game["outcome"]["winners"] == [game["players"].index(name)] for game in own)
        assert row["win_share"] == wins / 16
        assert row["difference"] == row["win_share"] - 0.5  # from its own value, which is greedy
    assert rows[0]["difference_interval"][1] < 0
    assert result["best"] == result["baseline"] == {"care": 1}

    printed = cardhall(command, tmp_path, "--decimal-comma").stdout
    assert "The best is care=1, which wins 50.0% (" in printed
    assert logged(tmp_path) == games
    lines = (tmp_path / "sweep.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row["care"] for row in csv.DictReader(lines, delimiter=";")] == ["0,0", "0,5", "1,0"]


def test_two_parameters_make_a_heat_map(cardhall):
    printed = cardhall("sweep primo hasty --vary gaps=-1,9 --vary Beam=1,2,3 --deals 1").stdout
    heat_map = printed.partition("Wins by gaps, on the left, and by beam, above:")[2].split()
    assert heat_map[:4] + heat_map[7:8] == ["1", "2", "3", "-1", "9"]


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("gaps=0:0.3:0.1", [0, 0.1, 0.2, 0.3]),
        (" gaps = -1 : 1 : 0.75", [-1, -0.25, 0.5]),
        ("samples=10:30:10", [10, 20, 30]),
        ("DEPTH=2.0, 1,", [2, 1]),
    ],
)
def test_values_are_read_as_people_write_them(given, values):
    axes = Sweep.axes_of(BotSpec.of("it", "lookahead"), "primo", [given])
    assert list(axes.values()) == [values]


@pytest.mark.parametrize(
    ("vary", "cause"),
    [
        ("gapz=1,2", "Did you mean 'gaps'"),
        ("gaps", "KEY=A,B,C"),
        ("gaps=1", "at least two values"),
        ("gaps=0,5,1,5", "the value 5 twice. A comma separates"),
        ("gaps=1:2", "LOW:HIGH:STEP"),
        ("gaps=1:2:0", "STEP above 0"),
        ("gaps=0:1:1e-99", "the limit is 400"),
        ("gaps=0:30:1 --vary shed=0:30:1", "961 settings"),
        ("depth=1,9", "from 1 to 6"),
        ("depth=1,2 --vary Depth=3", "varies twice"),
        ("depth=1,2 --vary beam=1 --vary gaps=1", "One or two"),
    ],
)
def test_a_bad_sweep_is_refused_before_it_has_a_folder(cardhall, home, vary, cause):
    assert cause in cardhall("sweep primo lookahead --vary", vary, status=2).stderr
    assert list(home.iterdir()) == []


def test_the_luck_of_a_deal_cancels_in_a_difference():
    luck = [0.0, 1.0] * 50
    compared = Comparison([luck, [0.5, *luck[1:]]])
    (low, high), (least, most) = compared.difference(1, 0).interval, compared.win_share(0).interval
    assert low < 0 < high
    assert high - low < (most - least) / 3


def test_a_path_in_an_entrants_name_keeps_only_what_tells_it_apart():
    axes = {"weights": ["/home/ada/a/w.json", "C:\\ada\\b\\w.json"], "depth": [1, 2]}
    assert without_folders(axes) == {"weights": ["a/w.json", "b/w.json"], "depth": [1, 2]}
