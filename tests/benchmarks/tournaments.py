"""How a tournament scales with games and workers. Needs two idle cores.

python -m tests.benchmarks.tournaments memory|workers
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

CARDHALL = str(Path(sys.executable).with_name("cardhall"))
ROUNDS = 3
PASSER = """
from cardhall.ai import Bot

class Passer(Bot):
    def choose(self, view, rng):
        return view.legal_actions()[-1]
"""


def duel(bot, games, workers):
    words = f"duel primo {bot} {bot} --deals {games // 2} --workers {workers} --json".split()
    return subprocess.Popen(
        [CARDHALL, *words], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )


def megabytes(games):
    """The peak of the run's largest process. Bots that only pass keep the games short."""
    _, status, usage = os.wait4(duel("passer", games, 2).pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def seconds(*runs):
    began = time.perf_counter()
    for process in [duel(*run) for run in runs]:
        assert process.wait() == 0
    return time.perf_counter() - began


def memory():
    small, large = megabytes(10_000), megabytes(100_000)
    print(f"10,000 games: {small:.0f} MB; 100,000: {large:.0f} MB, {large / small:.2f} times")


def workers():
    for bot, games in (("greedy", 2000), ("lookahead", 60)):
        apart, together = [(bot, games, 1)] * 2, (bot, 2 * games, 2)
        ratio = median(seconds(*apart) / seconds(together) for _ in range(ROUNDS))
        print(f"{bot}: two workers do {ratio:.0%} of what two runs do side by side")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDHALL_HOME"] = home
        Path(home, "passer.py").write_text(PASSER)
        Path(home, "config.toml").write_text('[bots.passer]\nstrategy = "passer.py:Passer"')
        {"memory": memory, "workers": workers}[sys.argv[1]]()
