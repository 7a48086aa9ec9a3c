"""The statistics, on made-up players whose true strength is known."""

import math
from random import Random

import numpy as np
import pytest

from cardhall.engine import Outcome
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.ratings import rate
from cardhall.tournaments.results.report import report
from cardhall.tournaments.results.sprt import BATCH, run_sprt
from cardhall.tournaments.results.tally import Results
from tests.support.results import lowest_wins, made_up, made_up_rotations, plan_for, simulate

TRUTH = [150, 20, -50, -120]


def test_two_seats_give_elo():
    wins = [((0, 1), deal, {0: 1.5, 1: 0.5}) for deal in range(4000)]
    best = rate(2, wins).best
    assert best[0] - best[1] == pytest.approx(400 * math.log10(3), abs=0.2)
    assert best.sum() == pytest.approx(0, abs=1e-3)


def test_the_order_of_the_games_does_not_matter():
    games = list(made_up_rotations(TRUTH, 3, 20, Random(0)))
    assert rate(4, games).best == pytest.approx(rate(4, games[::-1]).best)


def test_intervals_cover_the_truth_and_are_as_wide_as_the_ratings_scatter():
    rng = Random(2)
    trials = [rate(4, made_up_rotations(TRUTH, 2, 40, rng)) for _ in range(200)]
    lows, highs = np.array([list(map(trial.interval, range(4))) for trial in trials]).transpose(
        2, 0, 1
    )
    errors = np.array([trial.best for trial in trials]) - TRUTH
    assert np.mean((lows <= TRUTH) & (highs >= TRUTH)) == pytest.approx(0.95, abs=0.025)
    assert np.mean(highs - lows) == pytest.approx(2 * 1.96 * errors.std(), rel=0.15)


@pytest.mark.parametrize("deals", [1, 200])
def test_a_perfect_record_gives_finite_numbers_and_a_real_interval(deals):
    best, _, worst = report(simulate(plan_for(3, deals=deals), lowest_wins)).standings
    assert (best.win_share, worst.win_share) == (1, 0)
    for each in (best, worst):
        low, high = each.rating_interval
        assert -5000 < low <= each.rating <= high < 5000
        assert high - low > 50
    assert best.clear_of_next == (deals > 1)


def test_shared_wins_are_split_and_equal_bots_cannot_be_told_apart():
    result = report(
        simulate(plan_for(3, seats=3, deals=30), lambda f: [e != 2 for e in f.entrants])
    )
    assert [each.win_share for each in result.standings] == [0.5, 0.5, 0]
    assert [each.clear_of_next for each in result.standings] == [False, True, None]
    assert (result.cross_table[0, 1], result.cross_table[0, 2]) == (0.5, 1)
    assert result.seat_win_share == pytest.approx([1 / 3] * 3)


def test_groups_that_have_not_met_are_not_told_apart():
    def score(fixture):
        """0 always beats 3, while 1 and 2 draw."""
        return [each != 3 for each in fixture.entrants]

    progress = simulate(plan_for(4, kind="knockout", groups=2, advance=1, deals=40), score)
    progress.stages, progress.places = progress.opening, []
    best, second, *_ = report(progress).standings
    assert best.rating_interval[0] > second.rating_interval[1]
    assert not best.clear_of_next


def test_identical_bots_tie_though_it_pays_to_follow_the_third():
    def score(fixture):
        strong = fixture.entrants.index(0)
        return [seat == (strong + (fixture.rotation == 0)) % 3 for seat in range(3)]

    strong, one, other = report(simulate(plan_for(3, seats=3, deals=10), score)).standings
    assert strong.win_share > one.win_share == other.win_share > 0


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(("gain", "wrong"), [(0, "stronger"), (0.05, "not stronger")])
def test_sprt_keeps_its_error_rates(seats, gain, wrong):
    rng = np.random.default_rng(0)
    duels = rng.binomial(seats, 1 / seats + gain, (1500, 3000)) / seats
    verdicts = [run_sprt(shares.tolist(), 1 / seats, 0.05).verdict for shares in duels]
    print(f"error rate {verdicts.count(wrong) / len(verdicts):.3f}")
    assert None not in verdicts
    assert verdicts.count(wrong) / len(verdicts) <= 0.055


def test_sprt_stops_a_clear_duel_at_the_first_look():
    result = report(simulate(plan_for(2, kind="duel", sprt=True, deals=999), lowest_wins))
    assert (result.sprt.verdict, result.games, result.finished) == ("stronger", 2 * BATCH, True)


def test_sprt_without_an_answer_stops_at_the_last_deal():
    plan = plan_for(2, kind="duel", sprt=True, deals=25)
    result = report(simulate(plan, lambda f: [e == f.deal % 2 for e in f.entrants]))
    assert (result.sprt.verdict, result.games, result.finished) == (None, 50, True)


def test_the_imagined_deals_stay_small_beside_a_large_field():
    def score(fixture):
        """Six strong bots always beat six weak ones, and equals draw."""
        return [each < 6 for each in fixture.entrants]

    standings = report(simulate(plan_for(12, deals=1), score)).standings
    assert all(each.rating > 250 and each.rating_interval[0] > 0 for each in standings[:6])


def test_a_forfeited_games_scores_count_in_no_mean_and_no_tie_break():
    plan, results = plan_for(2, deals=2), Results([0, 1])
    for fixture in Progress(plan, results).fixtures():
        record = made_up(fixture, [-3 if each else 0 for each in fixture.entrants])
        if fixture.deal:
            seat = fixture.entrants.index(1)
            record.outcome = Outcome((1 - seat,), (-52, -52))
            record.extra["fault"] = {"seat": seat, "kind": "exit"}
        results.add(record)
    assert [each.mean_score for each in report(Progress(plan, results)).standings] == [0, -3]


def test_a_duel_states_the_whole_difference_and_each_seats_interval():
    plan = plan_for(["same", "same"], kind="duel", deals=400)
    data = report(simulate(plan, lambda f: [1, 0] if f.deal % 2 else lowest_wins(f))).to_json()
    low, high = data["elo_difference_interval"]
    assert low < data["elo_difference"] < high
    assert data["elo_difference"] == pytest.approx(400 * math.log10(3), abs=1)
    assert [each["bot"] for each in data["standings"]] == ["same", "same (2)"]
    assert data["seat_win_share"] == [0.75, 0.25]
    assert data["seat_win_share_interval"][0] == pytest.approx((0.725, 0.775), abs=0.006)


@pytest.mark.parametrize("deals", [1, 3])
@pytest.mark.parametrize(
    "tables",
    [[(0, 1, 1)], [(0, 1, 1, 1)], [(0, 2, 2), (1, 2, 2)], [(0, 0, 1, 2), (0, 1, 2, 3)]],
    ids=["duel of 3", "duel of 4", "gauntlet", "mixed"],
)
def test_par_rates_0_however_many_seats_an_entrant_fills(tables, deals):
    par = [(t, deal, {e: t.count(e) for e in t}) for t in tables for deal in range(deals)]
    assert rate(max(map(max, tables)) + 1, par).best == pytest.approx(0, abs=1e-6)
