"""How a tournament scales with games and workers. Needs two idle cores.

python -m tests.benchmarks.tournaments memory|workers|ratings
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from cardhall.tournaments.results.report import report
from tests.support.results import lowest_wins, plan_for, simulate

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


def ratings():
    for bots in (60, 200):
        progress = simulate(plan_for(bots, deals=1, tables="all"), lowest_wins)
        began = time.process_time()
        report(progress)
        print(f"Standings for {bots} bots: {time.process_time() - began:.1f} s of CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDHALL_HOME"] = home
        Path(home, "passer.py").write_text(PASSER)
        Path(home, "config.toml").write_text('[bots.passer]\nstrategy = "passer.py:Passer"')
        {"memory": memory, "workers": workers, "ratings": ratings}[sys.argv[1]]()
