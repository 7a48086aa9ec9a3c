"""The shape of a cup, with made-up results."""

import json
from collections import Counter
from dataclasses import asdict
from random import Random

import pytest

from cardhall.engine import BadInput, Outcome, Record
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.record_keys import Clocks, Labels
from cardhall.tui.career.cups.cup import Cup
from cardhall.tui.career.cups.plan import CupPlan
from tests.support.cups import quick_plan

GAMES = ["primo", "pharao"]


def decided(plan, score):
    """The cup at its end, if each entrant always gets its `score`."""
    cup = Cup(plan)
    while game := cup.due(None) or cup.next_game:
        entrants = game.fixture.entrants
        keys = asdict(Labels.of(game.fixture)) | asdict(Clocks.at_zero(plan.seats))
        outcome = Outcome.best_of([score(each) for each in entrants])
        names = [plan.names[each] for each in entrants]
        cup.add(Record(plan.game, game.fixture.seed(plan), names, outcome=outcome, extra=keys))
    return cup


def own_games(cup):
    return [game for game in cup.games if cup.plan.you in game.fixture.table]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("legs", [1, 2])
def test_a_short_cup_is_three_to_five_games_and_a_long_one_twice_that(game, legs):
    plan = quick_plan(game, legs=legs)
    won = decided(plan, lambda each: 100 * (each == plan.you) + each)
    lost = decided(plan, lambda each: -100 * (each == plan.you) + each)
    assert (won.progress.places[0], lost.progress.places[-1]) == (plan.you, plan.you)
    assert len(own_games(lost)) == 3 * legs
    assert len(own_games(won)) in (4 * legs, 5 * legs)  # Pharao's best seed has a bye


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("field", range(4, 9))
def test_every_cup_ends_and_no_two_of_its_games_share_a_deal(game, field):
    plan, rng = quick_plan(game, ["Ada", "Ben"], field, seed=field, legs=2), Random(field)
    cup = decided(plan, lambda _: rng.randrange(3))
    assert sorted(cup.progress.places) == list(range(field))
    assert len({game.record.seed for game in cup.games}) == len(cup.games) == cup.progress.total


@pytest.mark.parametrize("game", GAMES)
def test_the_players_of_a_group_start_about_equally_often(game):
    starts = Counter(each.fixture.entrants[0] for each in Cup(quick_plan(game)).games)
    counts = [starts[entrant] for entrant in range(8)]
    assert max(counts) - min(counts) <= 1


def test_each_cup_has_a_seed_of_its_own():
    bots = ["easy", "medium", "hard"]
    assert len({CupPlan.draw("primo", Config(), ["You"], bots).seed for _ in range(5)}) == 5


def test_the_bots_keep_pace_with_the_person():
    cup = Cup(quick_plan("primo"))
    assert cup.due(None) is None
    assert cup.due(begun=cup.next_game).when == cup.next_game.when


@pytest.mark.parametrize(
    ("people", "bots", "said"),
    [
        ([], ["easy", "medium", "hard"], "a person among them"),
        (["Ada"], ["easy"], "3 to 8 players"),
        (list("ABCDEFGH"), ["easy"], "3 to 8 players"),
        (["Ada", "Ada"], ["easy"], "Two players are called Ada"),
        (["easy"], ["easy", "hard"], "Two players are called easy"),
    ],
)
def test_a_field_that_makes_no_cup_is_refused(people, bots, said):
    with pytest.raises(BadInput, match=said):
        CupPlan.draw("primo", Config(), people, bots)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": 99}, "format"),
        ({"owner": 99}, "owner"),
        ({"deals": 1000}, "not those of a cup"),
        ({"seats": 4}, "not those of a cup"),
        ({"sprt_margin": 0.1}, "not those of a cup"),
        ({"places": [0, 0]}, "places do not fit"),
        ({"game": "chess"}, "chess"),
    ],
)
def test_a_damaged_plan_is_refused_with_its_file(change, said):
    file = quick_plan("primo").save() / "cup.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    with pytest.raises(BadInput, match=f"cup.json.*{said}"):
        CupPlan.load(file.parent)
