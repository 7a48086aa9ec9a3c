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
from cardhall.tui.screens import routes
from tests.support.apps import app_on
from tests.support.paths import SAMPLES
from tests.support.pilot import settle, text_of

GAMES = 5000
ROUNDS = 5


async def opening():
    async with app_on().run_test() as pilot:
        began = time.perf_counter()
        await pilot.app.push_screen(routes.history())
        while "Primo" not in text_of(pilot):
            await asyncio.sleep(0.01)
        listed = time.perf_counter() - began
        await settle(pilot)
        began = time.perf_counter()
        await pilot.app.push_screen(routes.profile("primo"))
        await settle(pilot)
        return listed, time.perf_counter() - began


def main(home):
    os.environ["CARDHALL_HOME"] = str(home)
    history_dir().mkdir(parents=True)
    samples = sorted((SAMPLES / "player-2" / "history").glob("*.json"))
    for number in range(GAMES):
        shutil.copy(samples[number % len(samples)], history_dir() / f"{number}.json")
    times = [asyncio.run(opening()) for _ in range(ROUNDS)]
    listed, whole = map(median, zip(*times, strict=True))
    print(f"{GAMES:,} games: the list in {listed:.2f} s, the profile in {whole:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
