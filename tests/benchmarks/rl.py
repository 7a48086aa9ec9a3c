"""The environment's steps a second, beside two card games of PettingZoo's.

    pip install rlcard pygame
    python -m tests.benchmarks.rl

Every seat takes random steps from its mask. The games take turns, since a machine's speed drifts.
"""

import time
from random import Random
from statistics import median

import numpy as np
from pettingzoo.classic import leduc_holdem_v4, texas_holdem_v4

from cardhall.ai import rl

ROUNDS = 5
STEPS = 5_000


def steps_a_second(env, seed):
    rng, began = Random(seed), time.process_time()
    env.reset(seed=seed)
    for _step in range(STEPS):
        seen, _reward, over, cut_short, _info = env.last()
        if over or cut_short:
            env.reset()
            seen = env.observe(env.agent_selection)
        env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    return STEPS / (time.process_time() - began)


def main():
    envs = {
        "Primo": rl.env("primo"),
        "Oh, Pharao!": rl.env("pharao"),
        "Leduc Hold'em": leduc_holdem_v4.env(),
        "Texas Hold'em": texas_holdem_v4.env(),
    }
    rounds = [[steps_a_second(env, seed) for env in envs.values()] for seed in range(ROUNDS)]
    for name, paces in zip(envs, zip(*rounds, strict=True), strict=True):
        print(f"{name}: {median(paces):,.0f} steps a second")


if __name__ == "__main__":
    main()
