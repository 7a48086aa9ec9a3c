"""Trains sb3-contrib's MaskablePPO on Primo in subprocesses, and plays it against two bots.

    pip install sb3-contrib
    python -m tests.benchmarks.maskable_ppo [STEPS]

The end of a game is far away, so the agent is also rewarded for each card by which its lead grows.
The test games are played on other deals, and only their wins count.
"""

import sys
import time

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import SubprocVecEnv

from cardhall.ai import Bot, rl
from cardhall.ai.toolkit import play_game

PROCESSES = 8
TESTS = 4
TEST_DEALS = 100
REWARD_FOR_A_CARD = 0.1


class RewardingTheLead(gymnasium.Wrapper):
    def reset(self, **arguments):
        result = super().reset(**arguments)
        self.lead = self.current_lead()
        return result

    def step(self, action):
        seen, reward, *rest = super().step(action)
        before, self.lead = self.lead, self.current_lead()
        return seen, reward + REWARD_FOR_A_CARD * (self.lead - before), *rest

    def current_lead(self):
        view = self.unwrapped.view()
        left = [hand + pile for hand, pile in zip(view.hand_sizes, view.pile_sizes, strict=True)]
        return left[1 - view.seat] - left[view.seat]


class Trained(Bot):
    def __init__(self, model):
        self.model = model

    def choose(self, view, rng):
        return rl.choose(view, self.policy)

    def policy(self, seen):
        mask = seen["action_mask"]
        return self.model.predict(seen["observation"], action_masks=mask, deterministic=True)[0]


def make_env():
    return RewardingTheLead(rl.gym_env("primo", ["greedy", "random"]))


def wins(bot, opponent):
    """Returns the bot's share of the wins, from both seats of each deal."""
    shares = [
        play_game("primo", [bot, opponent][:: 1 - 2 * seat], deal).outcome.share(seat)
        for deal in range(TEST_DEALS)
        for seat in (0, 1)
    ]
    return sum(shares) / len(shares)


def report(title, bot):
    results = (f"{wins(bot, opponent):.1%} against {opponent}" for opponent in ("random", "greedy"))
    print(f"{title}: {', '.join(results)}", flush=True)


def main(steps="4000000"):
    torch.set_num_threads(1)
    envs = SubprocVecEnv([make_env] * PROCESSES)
    shape = {"net_arch": [256, 256], "activation_fn": torch.nn.ReLU}
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=512,
        batch_size=512,
        n_epochs=4,
        learning_rate=5e-4,
        gamma=0.9,
        ent_coef=0.01,
        policy_kwargs=shape,
        seed=1,
    )
    report("Random play", "random")
    seconds = 0.0
    for _test in range(TESTS):
        began = time.monotonic()
        model.learn(int(steps) // TESTS, reset_num_timesteps=False)
        seconds += time.monotonic() - began
        report(f"After {model.num_timesteps:,} steps and {seconds:.0f} s", Trained(model))
    envs.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
