"""The environment, against PettingZoo's own tests and against the engine."""

import pickle
import runpy
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from cardhall.ai import rl
from cardhall.engine import BadInput, IllegalAction, new_game
from cardhall.engine.games import GAMES
from tests.support.paths import ROOT

TABLES = [
    pytest.param(game, seats, preset, marks=[] if seats == 3 else pytest.mark.slow)
    for game in ("primo", "pharao")
    for seats in GAMES[game].seats
    for preset in ("standard", "full")
]


def play_at_random(env, seed):
    """Returns each agent's reward."""
    rng, rewards = Random(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _cut_short, _info = env.last()
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return rewards


# PettingZoo warns of observations with a mask, except for its own games, which it knows by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@pytest.mark.parametrize(("game", "seats", "preset"), TABLES)
def test_pettingzoos_own_tests(game, seats, preset):
    api_test(rl.env(game, seats, {"preset": preset}), num_cycles=100)
    seed_test(lambda: rl.env(game, seats, {"preset": preset}), num_cycles=100)


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_pettingzoos_test_of_rendering(game, capsys):
    render_test(partial(rl.env, game))
    assert f"{game}: seat 0 to move" in capsys.readouterr().out


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_a_pickled_environment_goes_on_like_the_original(game):
    rng, env = Random(1), rl.env(game, [None, str(ROOT / "examples" / "heuristic.py")])
    env = pickle.loads(pickle.dumps(env))
    env.reset(seed=1)
    for _step in range(30):  # some of these copies are made in the middle of an action
        copy = pickle.loads(pickle.dumps(env))
        step = rng.choice(np.flatnonzero(env.last()[0]["action_mask"]))
        env.step(step)
        copy.step(step)
        assert copy.record == env.record
        assert all(map(np.array_equal, copy.last()[0].values(), env.last()[0].values()))


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_a_game_among_bots_leaves_a_record_and_rewards_that_follow_the_outcome(game):
    env = rl.env(game, ["greedy", None, "greedy"])
    rewards = play_at_random(env, 3)
    assert env.record.opening().position() == new_game(game, 3, 3).position()
    assert env.record.replay().outcome.share(1) == 0
    assert rewards == {"player_1": -0.5}


def test_a_step_that_the_mask_forbids_is_refused_and_changes_nothing():
    env = rl.env("primo", 2)
    env.reset(seed=1)
    before = env.observe("player_0")
    with pytest.raises(IllegalAction, match="Allowed: "):
        env.step(env.step_names.index("done"))
    assert all(map(np.array_equal, before.values(), env.observe("player_0").values()))


@pytest.mark.parametrize(
    ("seats", "cause"), [(9, "9"), (["greedy", "greedy"], "every seat"), ("two", "seats must be")]
)
def test_bad_seats(seats, cause):
    with pytest.raises(BadInput, match=cause):
        rl.env("primo", seats)


@pytest.mark.slow
def test_the_example_learns_weights_that_it_can_play_with(cardhall, tmp_path):
    example, weights = ROOT / "examples" / "learner.py", tmp_path / "learner.npy"
    np.save(weights, runpy.run_path(str(example))["learn"](2))
    result = cardhall(
        "duel primo", example, "random --deals 1 --json --set", f"learner.weights={weights}"
    )
    assert (np.load(weights).any(), result["faults"]) == (True, 0)
