"""How long a history of 5,000 games takes to open.

python -m tests.benchmarks.history
"""

import asyncio
import os
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

from cardhall.tournaments.storage.paths import history_dir
from tests.support.apps import app_on
from tests.support.paths import SAMPLES

GAMES = 5000
ROUNDS = 5


async def opening():
    async with app_on().run_test() as pilot:
        began = time.perf_counter()
        await pilot.app.push_screen(pilot.app.routes.history())
        await pilot.pause()
        return time.perf_counter() - began


def main(home):
    os.environ["CARDHALL_HOME"] = str(home)
    history_dir().mkdir(parents=True)
    samples = sorted((SAMPLES / "games-1" / "history").glob("*.json"))
    for number in range(GAMES):
        shutil.copy(samples[number % len(samples)], history_dir() / f"{number}.json")
    seconds = median(asyncio.run(opening()) for _ in range(ROUNDS))
    print(f"A history of {GAMES:,} games opens in {seconds:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
