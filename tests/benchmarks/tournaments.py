"""How a tournament scales with games and workers. Needs two idle cores.

python -m tests.benchmarks.tournaments memory|workers|flushing|ratings
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.log import flush_log
from cardhall.tournaments.results.report import report
from cardhall.tournaments.running.runner import Tournament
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


def flushing():
    def games_a_second(interval, delay):
        def flush(path):
            flush_log(path)
            time.sleep(delay)

        settings = TournamentConfig(game="primo", bots=["greedy"] * 2, kind="duel", deals=400)
        duel, began = Tournament.set_up(Config(), "flushing", settings), time.perf_counter()
        with patch.multiple(Folder.__module__, _FLUSH_SECONDS=interval, flush_log=flush):
            games = duel.run(Folder.new("primo"), workers=2).played
        return games / (time.perf_counter() - began)

    cases = {
        "only at the end": (math.inf, 0),
        "once a second": (1, 0),
        "once a second, on a disk that takes 20 ms": (1, 0.02),
        "after every game, on that disk": (0, 0.02),
    }
    rounds = [[games_a_second(*each) for each in cases.values()] for _ in range(ROUNDS)]
    for name, rates in zip(cases, zip(*rounds, strict=True), strict=True):
        print(f"Flushing {name}: {median(rates):.0f} games a second")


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
        {each.__name__: each for each in (memory, workers, flushing, ratings)}[sys.argv[1]]()
