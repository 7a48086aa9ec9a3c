"""Made-up entrants and results."""

from dataclasses import replace
from itertools import combinations
from random import Random

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Outcome, Record
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.plan import make_plan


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
    progress = Progress(plan, Results(plan.numbers))
    while progress.played < progress.total and games != 0:
        for fixture in list(progress.fixtures())[:games]:
            progress.results.add(made_up(fixture, score(fixture)))
            games = games and games - 1
        progress = progress.again()
    return progress


def lowest_wins(fixture):
    return [-entrant for entrant in fixture.entrants]


def level_wins(fixture):
    """Lets the first of two seats win, while an earlier entrant loses by less than a later one."""
    return [0, -1 - fixture.entrants[1]]


def made_up_folder(path, plan, games=None):
    """Of games that cannot be replayed. Earlier bots are stronger, and the last forfeits some."""
    folder, last = Folder(path), len(plan.entrants) - 1

    def score(fixture):
        rng, seated = Random(fixture.id), fixture.entrants
        scores = [round(rng.gauss(-12 * each / last, 6)) for each in seated]
        record = replace(made_up(fixture, scores), seed=fixture.seed(plan), actions=["end"])
        record.players = [plan.names[each] for each in seated]
        record.extra["round"] = fixture.round
        if last in seated and fixture.deal % 4 == 1:
            seat = seated.index(last)
            scores = [0 if each == seat else 1 for each in range(len(seated))]
            record.outcome = Outcome.best_of(scores)
            record.extra["fault"] = {"seat": seat, "kind": "timeout"}
        folder.append(record.to_json())
        return scores

    with folder.claim(plan):
        simulate(plan, score, games)
    return folder


def made_up_rotations(truth, seats, deals, rng):
    """The rotations of a deal often end alike, as they do between real bots."""
    for deal in range(deals):
        for table in combinations(range(len(truth)), seats):
            winners = rng.choices(table, [10 ** (truth[each] / 400) for each in table], k=seats)
            winners = winners[:1] * seats if rng.random() < 0.5 else winners
            yield table, deal, {each: winners.count(each) for each in table}
