from collections import Counter
from itertools import combinations, pairwise, permutations
from math import factorial

import pytest

from cardhall.engine import BadInput
from cardhall.tournaments.results.progress import Progress, total_games
from cardhall.tournaments.results.report import report
from cardhall.tournaments.results.tally import Results
from cardhall.tournaments.scheduling.bracket import advancing, lay_out_bracket
from cardhall.tournaments.scheduling.plan import HugeSchedule
from cardhall.tournaments.scheduling.schedule import deal_seed, opening_stages
from tests.support.results import lowest_wins, plan_for, simulate

SEATS = range(2, 7)


def stage_for(bots, **settings):
    [stage] = opening_stages(plan_for(bots, **settings))
    return stage


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (5, 2), (8, 2), (7, 3), (8, 4), (7, 6)])
def test_every_group_meets_once_and_nobody_sits_twice_in_a_round(bots, seats):
    stage = stage_for(bots, seats=seats)
    assert sorted(stage.tables) == list(combinations(range(bots), seats))
    for tables in stage.rounds:
        assert sorted([*(e for table in tables for e in table), *stage.byes(tables)]) == [
            *range(bots)
        ]


def test_an_odd_field_gives_each_bot_one_bye():
    stage = stage_for(5)
    assert sorted(bye for tables in stage.rounds for bye in stage.byes(tables)) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("bots", [2, 3, 4, 5, 7])
def test_in_each_deal_every_bot_has_every_seat_equally_often(bots, seats):
    fixtures = list(stage_for(bots, seats=seats, deals=3).fixtures())
    sat = Counter((f.deal, seat, bot) for f in fixtures for seat, bot in enumerate(f.entrants))
    assert (len(sat), len(set(sat.values()))) == (3 * seats * bots, 1)
    assert len({fixture.id for fixture in fixtures}) == len(fixtures)


@pytest.mark.parametrize("seats", SEATS)
def test_every_bot_follows_every_other_equally_often(seats):
    def spread(deals):
        fixtures = (
            f for f in stage_for(seats, seats=seats, deals=deals).fixtures() if not f.rotation
        )
        follows = Counter(pair for f in fixtures for pair in pairwise([*f.entrants, f.entrants[0]]))
        counts = [follows[pair] for pair in permutations(range(seats), 2)]
        return max(counts) - min(counts)

    assert spread(factorial(seats - 1)) == 0
    assert max(map(spread, range(1, 30))) <= 2


def test_deals_differ_and_their_seeds_are_pinned():
    assert len({deal_seed(seed, deal) for seed in range(30) for deal in range(300)}) == 9000
    assert deal_seed(1, 0) == 27311190229672


def test_a_huge_schedule_says_how_huge():
    with pytest.raises(HugeSchedule, match="38,760 tables and 232,560 games"):
        plan_for(20, seats=6)
    assert plan_for(20, seats=6, tables="all").tables is None


@pytest.mark.parametrize(("bots", "seats", "tables"), [(20, 6, 60), (9, 2, 18), (7, 3, 14)])
def test_a_sample_of_tables_is_balanced(bots, seats, tables):
    sample = stage_for(bots, seats=seats, tables=tables).tables
    played = Counter(bot for table in sample for bot in table)
    met = Counter(pair for table in sample for pair in combinations(table, 2))
    meetings = [met[pair] for pair in combinations(range(bots), 2)]
    assert len(set(sample)) == tables
    assert max(played.values()) - min(played.values()) <= 2
    assert max(meetings) - min(meetings) <= 4


def test_a_bracket_of_eight_is_the_usual_one():
    assert lay_out_bracket(8, 2) == [[[0, 7], [1, 6], [2, 5], [3, 4]], [[0, 3], [1, 2]], [[0, 1]]]


def test_the_best_seeds_get_the_byes():
    assert lay_out_bracket(5, 2)[0] == [[3, 4]]


@pytest.mark.parametrize("seats", SEATS)
def test_any_field_comes_down_to_one_final(seats):
    for qualifiers in range(2, 50):
        alive, (*rounds, [final]) = set(range(qualifiers)), lay_out_bracket(qualifiers, seats)
        for ties in rounds:
            playing = [line for tie in ties for line in tie]
            assert len(set(playing) & alive) == len(playing)
            assert all(2 <= len(tie) <= seats for tie in ties)
            alive -= {line for tie in ties for line in tie[advancing(len(tie)) :]}
        assert (final, len(final)) == (sorted(alive), min(seats, qualifiers))


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("bots", [2, 3, 5, 8, 13])
def test_the_strongest_wins_a_knockout_and_everyone_is_placed(bots, seats):
    plan = plan_for(bots, seats=seats, kind="knockout", tables=12)
    result = report(simulate(plan, lambda fixture: list(fixture.entrants)))
    assert result.finished
    assert result.champion == result.standings[0].bot == f"bot{bots - 1}"
    assert len(result.standings) == bots


def test_ties_go_by_win_share_then_mean_score_then_seed():
    plan = plan_for(2, kind="knockout")

    def first_seat_wins(loss_of_bot0):
        return lambda f: [0, loss_of_bot0 if f.entrants[1] == 0 else -5]

    assert report(simulate(plan, first_seat_wins(-9))).champion == "bot1"
    assert report(simulate(plan, first_seat_wins(-5))).champion == "bot0"


def test_only_whole_rotations_count():
    result = report(simulate(plan_for(3, seats=3, deals=5), lowest_wins, games=8))
    assert (result.played, result.games, result.standings[0].games) == (8, 6, 6)


@pytest.mark.parametrize(
    ("bots", "settings", "reason"),
    [
        (1, {}, "at least two bots"),
        (["a", "a"], {}, "entered twice"),
        (3, {"kind": "duel"}, "exactly two"),
        (4, {"seats": 7}, "2 to 6 seats, not 7"),
        (4, {"groups": 2}, "groups is for a knockout"),
        (4, {"sprt": True}, "sprt is for a duel"),
        (4, {"kind": "knockout", "groups": 3}, "at most 2 groups"),
        (4, {"kind": "knockout", "advance": 5}, "advance must be from 2 to 4"),
        (9, {"tables": 3}, "takes 8 tables"),
        (4, {"deals": 0}, "deals must be a whole number from 1 to 1000000"),
    ],
)
def test_a_bad_plan_is_refused(bots, settings, reason):
    with pytest.raises(BadInput, match=reason):
        plan_for(bots, **settings)


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("bots", [2, 5, 9])
@pytest.mark.parametrize("settings", [{}, {"tables": 9}, {"kind": "knockout", "tie_deals": 3}])
def test_the_games_are_counted_without_laying_them_out(bots, seats, settings):
    plan = plan_for(bots, seats=seats, deals=2, **settings)
    assert total_games(plan) == Progress(plan, Results(plan.numbers)).total


def test_the_default_is_at_least_ten_deals_and_the_tables_have_a_limit():
    assert (plan_for(2, deals=None).deals, plan_for(17, deals=None).deals) == (200, 10)
    with pytest.raises(BadInput, match="50,063,860 tables, and the limit is 1,000,000"):
        plan_for(60, seats=6, tables="all")
