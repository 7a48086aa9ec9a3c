"""Time-outs: the time bank, and retiring a bot that keeps hanging."""

from concurrent.futures import Future
from random import Random

import pytest

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.running.dispatch import Dispatcher
from cardhall.tournaments.running.recorder import GameRecorder
from cardhall.tournaments.scheduling.plan import make_plan
from tests.support.runs import logged

BOTS = [BotSpec(name, "greedy") for name in ("a", "b", "c", "d")]


class Shuffling:
    """An executor whose games end in a random order. Each bot hangs in some fixed games."""

    def __init__(self, capacity, seed):
        self.capacity, self._rng, self._waiting = capacity, Random(seed), []

    def submit(self, job):
        self._waiting.append((job, Future()))
        return self._waiting[-1][1]

    def finish_one(self):
        self._waiting = [each for each in self._waiting if not each[1].cancelled()]
        if self._waiting:
            job, result = self._waiting.pop(self._rng.randrange(len(self._waiting)))
            recorder = GameRecorder(job)
            loser = Random(job.labels.id).randrange(2)
            kind = Random(job.bot_key).choice(["timeout", "timeout", "exception"])
            recorder.forfeit(
                *((job.retired_seats[0], "retired") if job.retired_seats else (loser, kind)), "", 0
            )
            result.set_result(recorder.written())


def play(executor, results=None, stop_after=None):
    settings = TournamentConfig(game="primo", bots=[], deals=4)
    plan = make_plan("it", settings, BOTS, GAMES["primo"].rules.read({}))
    results = results or Results(plan.numbers)

    def stopped():
        return stop_after is not None and len(results.games) >= stop_after

    dispatcher = Dispatcher(executor, Progress(plan, results), BOTS)
    for _, record in dispatcher.games(stopped, executor.finish_one):
        results.add(record)
    return results


def faults(results):
    return sorted((game.id, game.fault.seat, game.fault.kind) for game in results.games)


@pytest.mark.parametrize(("workers", "stop_after"), [(1, 5), (2, None), (5, 12), (50, None)])
def test_neither_the_workers_nor_an_interruption_change_who_is_retired_when(workers, stop_after):
    alone = faults(play(Shuffling(1, seed=0)))
    assert (len(alone), {kind for *_, kind in alone}) == (48, {"timeout", "exception", "retired"})
    begun = play(Shuffling(workers, seed=1), stop_after=stop_after)
    assert faults(play(Shuffling(workers, seed=2), begun)) == alone


def test_a_bot_that_always_hangs_is_asked_three_times(cardhall, own_bot, tmp_path):
    own_bot("it", "import time; time.sleep(600)")
    command = "duel primo it greedy --move-seconds 1 --workers 3 --out", tmp_path
    assert "it is retired after 3 time-outs" in cardhall(*command, "--deals 4").stderr
    cardhall(*command, "--deals 5")
    games = logged(tmp_path)
    assert [games[name]["fault"]["kind"] for name in sorted(games)] == ["timeout"] * 3 + [
        "retired"
    ] * 7
    assert cardhall("replay --check --json", tmp_path / "games.jsonl") == {"games": 10}
    refusal = cardhall("bots debug", tmp_path, "--id t0.1-d4-r0", status=2).stderr
    assert "had been retired" in refusal


@pytest.mark.parametrize("flags", ["", "--trusted"])
def test_a_bot_that_dawdles_uses_up_its_time_bank(cardhall, plug_in, tmp_path, flags):
    plug_in("slow", "First", seconds=0.3)
    command = "duel primo slow greedy --deals 1 --workers 2 --json --out", tmp_path
    assert cardhall(*command, "--game-seconds 1.05", flags)["game_seconds"] == 1.05
    for game in logged(tmp_path).values():
        assert game["traceback"].endswith("It used up its 1.05 s for the whole game.")
        assert game["decisions"][game["fault"]["seat"]] <= 4
    assert cardhall(*command, flags)["game_seconds"] == 1.05
    assert "game_seconds is 1.05" in cardhall(*command, "--game-seconds 9", status=2).stderr
