"""The statistics, on made-up players whose true strength is known."""

import math
from itertools import combinations
from random import Random

import numpy as np
import pytest

from cardhall.engine import Outcome
from cardhall.tournaments.results.progress import Progress
from cardhall.tournaments.results.ratings import rate
from cardhall.tournaments.results.report import report
from cardhall.tournaments.results.sprt import BATCH, run_sprt
from cardhall.tournaments.results.tally import Results
from tests.support.results import lowest_wins, made_up, plan_for, simulate

TRUTH = [150, 20, -50, -120]


def rotations(truth, seats, deals, rng):
    """The rotations of a deal often end alike, as they do between real bots."""
    for deal in range(deals):
        for table in combinations(range(len(truth)), seats):
            winners = rng.choices(table, [10 ** (truth[each] / 400) for each in table], k=seats)
            winners = winners[:1] * seats if rng.random() < 0.5 else winners
            yield table, deal, {each: winners.count(each) for each in table}


def test_two_seats_give_elo():
    wins = [((0, 1), deal, {0: 1.5, 1: 0.5}) for deal in range(4000)]
    best = rate(2, wins).best
    assert best[0] - best[1] == pytest.approx(400 * math.log10(3), abs=0.2)
    assert best.sum() == pytest.approx(0, abs=1e-3)


def test_the_order_of_the_games_does_not_matter():
    games = list(rotations(TRUTH, 3, 20, Random(0)))
    assert rate(4, games).best == pytest.approx(rate(4, games[::-1]).best)


@pytest.mark.parametrize(
    ("seats", "deals", "trials"),
    [
        (2, 40, 50),
        pytest.param(2, 40, 500, marks=pytest.mark.slow),
        pytest.param(2, 100, 500, marks=pytest.mark.slow),
        pytest.param(3, 30, 500, marks=pytest.mark.slow),
        pytest.param(4, 100, 500, marks=pytest.mark.slow),
    ],
)
def test_intervals_cover_the_truth_about_95_times_in_100(seats, deals, trials):
    rng, covered = Random(seats), []
    for _ in range(trials):
        ratings = rate(4, rotations(TRUTH, seats, deals, rng))
        intervals = map(ratings.interval, range(4))
        covered += [low <= true <= high for true, (low, high) in zip(TRUTH, intervals, strict=True)]
    print(f"coverage {np.mean(covered):.3f}")
    luck = 3 * math.sqrt(0.95 * 0.05 / len(covered))
    assert np.mean(covered) == pytest.approx(0.95, abs=max(0.025, luck))


@pytest.mark.slow
def test_a_duels_interval_covers_its_true_share():
    rng, share = Random(0), 1 / (1 + 10 ** (-100 / 400))
    trials = (rate(2, rotations([100, 0], 2, 100, rng)) for _ in range(2000))
    covered = [low <= share <= high for low, high in (t.share_interval(0, 0.64) for t in trials)]
    print(f"coverage {np.mean(covered):.3f}")
    assert 0.92 <= np.mean(covered) <= 0.98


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


@pytest.mark.slow
@pytest.mark.parametrize("deals", [1, 3, 10])
@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (4, 2), (4, 3), (12, 2)])
def test_intervals_cover_the_truth_on_few_deals_too(bots, seats, deals):
    rng, truth, covered = Random(deals), np.linspace(150, -150, bots).tolist(), []
    for _ in range(1200 // bots):
        intervals = map(rate(bots, rotations(truth, seats, deals, rng)).interval, range(bots))
        covered += [low <= true <= high for true, (low, high) in zip(truth, intervals, strict=True)]
    print(f"coverage {np.mean(covered):.3f} for {bots} bots, {seats} seats, {deals} deals")
    assert np.mean(covered) >= 0.9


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


@pytest.mark.slow
@pytest.mark.parametrize("deals", [1, 3, 10])
@pytest.mark.parametrize("seats", [3, 4])
def test_a_duel_among_copies_covers_the_true_difference(seats, deals):
    rng, table, covered = Random(deals), (0, *[1] * (seats - 1)), []
    for trial in range(600):
        gap, games = 100 * (trial % 3 - 1), []
        for deal in range(deals):
            winners = rng.choices([0, 1], [10 ** (gap / 400), seats - 1], k=seats)
            winners = winners[:1] * seats if rng.random() < 0.5 else winners
            games.append((table, deal, {each: winners.count(each) for each in table}))
        low, high = rate(2, games).gap_interval(0, 1)
        covered.append(low <= gap <= high)
    print(f"coverage {np.mean(covered):.3f} for a duel of {seats} seats, {deals} deals")
    assert np.mean(covered) >= 0.9
