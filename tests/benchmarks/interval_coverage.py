"""How often the 95% intervals cover the true strength of made-up players.

pytest -s tests/benchmarks/interval_coverage.py
"""

import math
from random import Random

import numpy as np
import pytest

from cardhall.tournaments.experiments.comparison import Comparison
from cardhall.tournaments.results.ratings import rate
from tests.support.results import made_up_rotations

TRUTH = [150, 20, -50, -120]
WIDEST = 1000
"""The widest that a rating's interval may be after one deal. Any wide enough one would cover."""


@pytest.mark.parametrize(
    ("seats", "deals", "trials"),
    [
        (2, 40, 500),
        (2, 100, 500),
        (3, 30, 500),
        (4, 100, 500),
    ],
)
def test_intervals_cover_the_truth_about_95_times_in_100(seats, deals, trials):
    rng, covered = Random(seats), []
    for _ in range(trials):
        ratings = rate(4, made_up_rotations(TRUTH, seats, deals, rng))
        intervals = map(ratings.interval, range(4))
        covered += [low <= true <= high for true, (low, high) in zip(TRUTH, intervals, strict=True)]
    print(f"coverage {np.mean(covered):.3f}")
    luck = 3 * math.sqrt(0.95 * 0.05 / len(covered))
    assert np.mean(covered) == pytest.approx(0.95, abs=max(0.025, luck))


def test_a_duels_interval_covers_its_true_share():
    rng, share = Random(0), 1 / (1 + 10 ** (-100 / 400))
    trials = (rate(2, made_up_rotations([100, 0], 2, 100, rng)) for _ in range(2000))
    covered = [low <= share <= high for low, high in (t.share_interval(0, 0.64) for t in trials)]
    print(f"coverage {np.mean(covered):.3f}")
    assert 0.92 <= np.mean(covered) <= 0.98


@pytest.mark.parametrize("deals", [1, 3, 10])
@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (4, 2), (4, 3), (12, 2)])
def test_intervals_cover_the_truth_on_few_deals_too(bots, seats, deals):
    rng, truth = Random(deals), np.linspace(150, -150, bots).tolist()
    covered, widths = [], []
    for _ in range(1200 // bots):
        ratings = rate(bots, made_up_rotations(truth, seats, deals, rng))
        intervals = list(map(ratings.interval, range(bots)))
        widths += [high - low for low, high in intervals]
        covered += [low <= true <= high for true, (low, high) in zip(truth, intervals, strict=True)]
    print(f"coverage {np.mean(covered):.3f} for {bots} bots, {seats} seats, {deals} deals")
    assert np.mean(covered) >= 0.9
    assert np.median(widths) < WIDEST / math.sqrt(deals)


@pytest.mark.parametrize("deals", [1, 3, 10])
@pytest.mark.parametrize("seats", [3, 4])
def test_a_duel_among_copies_covers_the_true_difference(seats, deals):
    rng, table, covered = Random(deals), (0, *[1] * (seats - 1)), []
    widths = []
    for trial in range(600):
        gap, games = 100 * (trial % 3 - 1), []
        for deal in range(deals):
            winners = rng.choices([0, 1], [10 ** (gap / 400), seats - 1], k=seats)
            winners = winners[:1] * seats if rng.random() < 0.5 else winners
            games.append((table, deal, {each: winners.count(each) for each in table}))
        low, high = rate(2, games).gap_interval(0, 1)
        covered.append(low <= gap <= high)
        widths.append(high - low)
    print(f"coverage {np.mean(covered):.3f} for a duel of {seats} seats, {deals} deals")
    assert np.mean(covered) >= 0.9
    assert np.median(widths) < 2 * WIDEST / math.sqrt(deals)


@pytest.mark.parametrize("deals", [10, 40, 200])
def test_a_differences_interval_covers_the_truth(deals):
    """Two bots that win 50% and 60% of their games, where half of the luck is the deal's."""
    rng, covered = Random(deals), 0
    for _ in range(1000):
        shared = [
            [rng.random() if rng.random() < 0.5 else None for _ in "ab"] for _ in range(deals)
        ]
        shares = [
            [sum((luck or rng.random()) < chance for luck in deal) / 2 for deal in shared]
            for chance in (0.5, 0.6)
        ]
        low, high = Comparison(shares).difference(1, 0).interval
        covered += low <= 0.1 <= high
    print(f"{deals} deals: {covered / 10}%")
    assert 930 <= covered <= 990
