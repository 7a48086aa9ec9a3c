"""The Gymnasium environment, against Gymnasium's own check and against the engine."""

import pickle
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from cardhall.ai import rl
from cardhall.engine import BadInput, IllegalAction

both_games = pytest.mark.parametrize("game", ["primo", "pharao"])


def any_step(env, rng):
    return rng.choice(np.flatnonzero(env.action_masks()))


@both_games
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check(game):
    check_env(rl.gym_env(game, ["greedy", "random"]))


@both_games
def test_the_only_reward_is_that_of_the_recorded_outcome(game):
    env, rng, rewards, is_over = rl.gym_env(game, seats=3), Random(1), [], False
    env.reset(seed=1)
    while not is_over:
        _seen, reward, is_over, _cut_short, _info = env.step(any_step(env, rng))
        rewards.append(reward)
    assert env.record.replay().outcome.share(env.view().seat) == 0
    assert (set(rewards[:-1]), rewards[-1]) == ({0}, -0.5)
    with pytest.raises(IllegalAction, match="over"):
        env.step(0)


def test_each_reset_draws_the_seat_and_the_opponents_and_a_seed_repeats_them():
    def tables():
        env = rl.gym_env("primo", ["greedy", "random"])
        env.reset(seed=5)
        return [env.reset() and tuple(env.record.players) for _ in range(30)]

    assert tables() == tables()
    assert set(tables()) == {
        *(("player_0", bot) for bot in ("greedy", "random")),
        *((bot, "player_1") for bot in ("greedy", "random")),
    }


def test_a_trained_policy_sees_in_a_bot_what_it_saw_in_training():
    env, seen = rl.gym_env("pharao"), []
    numbers, _info = env.reset(seed=2)
    rl.choose(env.view(), lambda now: seen.append(now) or now["action_mask"].argmax())
    assert np.array_equal(seen[0]["observation"], numbers)
    assert np.array_equal(seen[0]["action_mask"], env.action_masks())


def test_a_forbidden_step_forfeits_and_an_unknown_one_is_refused():
    env = rl.gym_env("primo")
    env.reset(seed=1)
    with pytest.raises(IllegalAction, match="Allowed: "):
        env.step(99)
    assert env.step(env.step_names.index("done"))[1:] == (-1, True, False, {"forfeit": True})


@both_games
def test_a_pickled_environment_goes_on_like_the_original(game):
    env, rng = pickle.loads(pickle.dumps(rl.gym_env(game, ["greedy", "random"]))), Random(1)
    env.reset(seed=1)
    for _step in range(20):
        copy, step = pickle.loads(pickle.dumps(env)), any_step(env, rng)
        assert np.array_equal(copy.step(step)[0], env.step(step)[0])
    assert np.array_equal(copy.reset()[0], env.reset()[0])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponents": []}, "opponents must be"),
        ({"opponents": ["greedy", None]}, "opponents must be"),
        ({"opponents": "gredy"}, "Did you mean 'greedy'"),
        ({"seats": 9}, "2 to 6 seats"),
        ({"render_mode": "rgb_array"}, "Unknown render mode"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(BadInput, match=cause):
        rl.gym_env("primo", **arguments)


def test_a_step_before_the_first_reset_is_refused():
    with pytest.raises(BadInput, match="reset"):
        rl.gym_env("primo").action_masks()
