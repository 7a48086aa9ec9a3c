"""Duels and trainings that check whether each bot is as strong as the manual says.

pytest tests/benchmarks/strength.py
"""

import runpy

import numpy as np
import pytest

from cardhall.ai.games import TACTICS
from tests.support.manual import install_the_manuals_bot
from tests.support.paths import ROOT


@pytest.mark.parametrize("game", TACTICS)
def test_grandmaster_beats_master(cardhall, game):
    hurry = " ".join(f"--set {bot}.samples=8" for bot in ("grandmaster", "master"))
    duel = cardhall(f"duel {game} grandmaster master --seats 2 --deals 300 {hurry} --json")
    assert duel["win_share_interval"][0] > 0.5


@pytest.mark.parametrize("game", TACTICS)
def test_master_beats_lookahead(cardhall, game):
    duel = cardhall(f"duel {game} master lookahead --seats 2 --deals 200 --json")
    assert duel["win_share_interval"][0] > 0.5


def test_the_learner_example_learns_to_beat_random(cardhall, tmp_path):
    example, weights = ROOT / "examples" / "learner.py", tmp_path / "learner.npy"
    np.save(weights, runpy.run_path(str(example))["learn"](60))
    flags = "random --deals 20 --json --set"
    result = cardhall("duel primo", example, flags, f"learner.weights={weights}")
    assert result["win_share_interval"][0] > 0.5


@pytest.mark.parametrize("game", TACTICS)
def test_the_playouts_example_beats_greedy(cardhall, game):
    duel = cardhall("duel", game, ROOT / "examples" / "playouts.py", "greedy --deals 40 --json")
    assert duel["win_share_interval"][0] > duel["par"]


def test_identical_bots_tie_beside_a_stronger_third(cardhall, home):
    (home / "config.toml").write_text('[bots.twin]\nstrategy = "greedy"')
    result = cardhall("tournament primo --bots greedy,twin,lookahead --seats 3 --deals 100 --json")
    strong, one, other = result["standings"]
    assert (strong["bot"], strong["clear_of_next"], one["clear_of_next"]) == (
        "lookahead",
        True,
        False,
    )
    assert one["win_share"] == pytest.approx(other["win_share"], abs=0.12)


@pytest.mark.parametrize("game", TACTICS)
def test_a_short_training_already_beats_greedy(cardhall, tmp_path, game):
    file = tmp_path / "weights.json"
    cardhall(f"train {game} --games 1600 --out", file)
    duel = cardhall(
        f"duel {game} master greedy --seats 2 --deals 100 --json --set master.weights={file}"
    )
    assert duel["win_share_interval"][0] > 0.5


@pytest.mark.parametrize("game", TACTICS)
def test_the_manuals_bot_beats_greedy(cardhall, home, game):
    install_the_manuals_bot(home)
    duel = cardhall(f"duel {game} mine greedy --deals 40 --json")
    assert duel["win_share_interval"][0] > duel["par"]
