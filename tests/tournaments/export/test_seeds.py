"""Whoever has a seed can rebuild the deals, so no export has one unless it was asked for."""

import pytest

from tests.support.results import made_up_folder, plan_for
from tests.support.runs import logged

SEED = "918273645"


def files_with(secrets, folder):
    texts = {file.name: file.read_text("utf-8").replace(",", "") for file in folder.iterdir()}
    return {name for name, text in texts.items() if any(secret in text for secret in secrets)}


@pytest.fixture
def run(tmp_path):
    return made_up_folder(tmp_path / "run", plan_for(4, kind="knockout", seed=int(SEED))).path


def test_the_seeds_are_exported_only_on_request(cardhall, run, tmp_path):
    out, of_games = tmp_path / "out", {str(game["seed"]) for game in logged(run).values()}
    cardhall("export --html --seeds --out", out, run)
    assert files_with({SEED}, out) == {"standings.md", "report.html"}
    assert files_with(of_games, out) == {"games.csv", "games.md", "seats.csv"}
    cardhall("export --html --out", out, run)
    assert files_with({SEED, *of_games}, out) == set()


def test_an_earlier_page_with_the_seed_is_not_left_among_exports_without_it(cardhall, run):
    cardhall("export --html --seeds", run)
    cardhall("export --seeds", run)
    assert "shows the seed. Add --html" in cardhall("export", run, status=2).stderr
    cardhall("export --html", run)
    cardhall("export", run)


@pytest.mark.parametrize(
    ("command", "table"),
    [
        ("sweep primo hasty --vary max_nodes=5,9 --deals 1", "sweep.csv"),
        ("study primo --vary jam=end --skill greedy,random --deals 1", "study.csv"),
    ],
)
def test_an_experiment_prints_its_seed_but_writes_none_into_its_table(
    cardhall, tmp_path, command, table
):
    assert cardhall(command, "--json --seed", SEED, "--out", tmp_path)["seed"] == int(SEED)
    assert SEED not in (tmp_path / table).read_text("utf-8")
