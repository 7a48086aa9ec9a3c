"""Made-up entrants and results, and real runs in processes of their own."""

import json
import subprocess
import sys
import time
from pathlib import Path

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Outcome, Record
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.plan import make_plan

CARDHALL = str(Path(sys.executable).with_name("cardhall"))


def plan_for(bots, **settings):
    names = [f"bot{number}" for number in range(bots)] if isinstance(bots, int) else bots
    settings = TournamentConfig.read({"game": "primo", "bots": names, "deals": 1} | settings)
    specs = [BotSpec(name, "greedy") for name in names]
    return make_plan("test", settings, specs, GAMES["primo"].rules())


def made_up(fixture, scores):
    seats = len(scores)
    extra = {"id": fixture.id, "deal": fixture.deal, "rotation": fixture.rotation}
    extra |= {"entrants": list(fixture.entrants), "decisions": [1] * seats}
    extra |= {"turn_ms": [[1.0]] * seats}
    return Record("primo", 0, ["bot"] * seats, outcome=Outcome.best_of(scores), extra=extra)


def simulate(plan, score, games=None):
    """Plays a plan, or its first `games`, with `score(fixture)` giving the scores by seat."""
    progress = Progress(plan, Results())
    while progress.played < progress.total and games != 0:
        for fixture in list(progress.fixtures())[:games]:
            progress.results.add(made_up(fixture, score(fixture)))
            games = games and games - 1
        progress = progress.again()
    return progress


def lowest_wins(fixture):
    return [-entrant for entrant in fixture.entrants]


def logged(folder):
    """The games in a folder by id, without their timings. No id may come twice."""
    lines = [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]
    games = {game["id"]: game | {"turn_ms": None} for game in lines}
    assert len(games) == len(lines)
    return games


def launch(command, folder):
    """Starts a run in a process group of its own, and waits for its first games."""
    process = subprocess.Popen(
        [CARDHALL, *command.split(), "--out", folder],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    log = folder / "games.jsonl"
    wait_until(lambda: log.exists() and log.read_text().count("\n") >= 2)
    return process


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
