"""Measures what the guards cost: `python -m tests.benchmarks.guards [DEALS]`.

Each duel runs guarded and trusted in turn, several times, as a whole command on one worker.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.support.paths import CARDHALL

ROUNDS = 3
IMPORT_SECONDS = 1.0
THINKER = """
import time
from cardhall.ai import Bot
from cardhall.ai.toolkit import greedy

class Thinker(Bot):
    def choose(self, view, rng):
        until = time.perf_counter() + 0.002
        action = greedy(view)
        while time.perf_counter() < until:
            pass
        return action
"""


def seconds_of(folder, *words):
    environment = os.environ | {"CARDHALL_HOME": str(folder), "PYTHONPATH": str(folder / "site")}
    began = time.perf_counter()
    command = [CARDHALL, "duel", *map(str, words), "--workers", "1"]
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began


def compare(folder, title, one, other):
    pairs = [(seconds_of(folder, *one), seconds_of(folder, *other)) for _ in range(ROUNDS)]
    first, second = map(median, zip(*pairs, strict=True))
    print(f"{title}: {first:.1f} s against {second:.1f} s, a ratio of {first / second:.2f}")


def main(deals):
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "site").mkdir()
        (folder / "site" / "heavy.py").write_text(f"import time\ntime.sleep({IMPORT_SECONDS})\n")
        (folder / "thinker.py").write_text(THINKER)
        (folder / "importer.py").write_text(f"import heavy\n{THINKER}")
        for game in ("primo", "pharao"):
            duel = [game, "thinker.py", "greedy", "--deals", deals]
            compare(folder, f"{game}, guarded against trusted", duel, [*duel, "--trusted"])
        rest = ["greedy", "--deals", deals]
        title = f"primo, with a library that takes {IMPORT_SECONDS:g} s to import against without"
        compare(folder, title, ["primo", "importer.py", *rest], ["primo", "thinker.py", *rest])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
