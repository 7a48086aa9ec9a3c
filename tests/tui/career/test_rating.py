from datetime import datetime, timedelta
from random import Random
from statistics import fmean

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import history_dir
from cardhall.tui.career.ladder import Ladder, tell_progress
from cardhall.tui.career.rating import Rating
from tests.support.career import climb, keep


def ladder():
    return Ladder.read("primo", Config.load())


@pytest.mark.parametrize("opponents", [1, 2])
@pytest.mark.parametrize("games", [10, 50, 200])
def test_the_rating_finds_the_strength_of_made_up_players(opponents, games):
    """Each meets rivals near their current rating, and wins by their true one."""
    rng, rivals, errors, covered = Random(0), [890, 1000, 1090, 1180, 1270, 1350], [], []
    for _ in range(400):
        truth, rating = rng.uniform(750, 1450), Rating()
        for _ in range(games):
            table = sorted(rivals, key=lambda each: abs(each - rating.value))[:opponents]
            weights = [10 ** (each / 400) for each in (truth, *table)]
            rating = rating.after(table, rng.random() < weights[0] / sum(weights))
        errors.append(rating.value - truth)
        covered.append(abs(errors[-1]) <= rating.margin)
    print(
        f"covers {fmean(covered):.1%}, off by {fmean(map(abs, errors)):.0f},",
        f"bias {fmean(errors):+.0f}",
    )
    assert fmean(covered) > 0.9
    assert fmean(map(abs, errors)) < {10: 100, 50: 52, 200: 40}[games]


def test_a_win_over_a_stronger_rival_gains_more():
    assert Rating().after([1300], 1).value > Rating().after([900], 1).value > Rating().value


@pytest.mark.parametrize(
    ("players", "more"),
    [
        (["You", "Puddle"], {"assisted": True}),
        (["You", "Puddle"], {"rules": {"preset": "full"}}),
        (["You", "Ada", "Puddle"], {}),
        (["You", "Puddle", "ismcts"], {}),
        (["Clover", "Puddle"], {}),
    ],
)
def test_what_does_not_count(players, more):
    keep(players, won=True, **more)
    assert ladder().results == []


def test_only_the_first_game_on_a_deal_counts():
    keep(["You", "Puddle"], won=False, deal=5)
    keep(["You", "Clover"], won=True, deal=5)
    assert [each.share for each in ladder().results] == [0]


def test_a_level_that_is_the_same_bot_as_a_rival_has_its_rating():
    keep(["You", "easy"], won=True)
    assert [each.ratings for each in ladder().results] == [[1000]]


def test_a_rival_that_was_weakened_in_the_config_does_not_count(home):
    (home / "config.toml").write_text("[bots.Minerva]\nsamples = 1\n")
    keep(["You", "Minerva"], won=True)
    (home / "config.toml").unlink()
    assert ladder().results == []


def test_a_game_left_for_a_week_is_a_loss():
    keep(["You", "Puddle"], time=datetime.now() - timedelta(days=6))
    assert ladder().results == []
    keep(["You", "Puddle"], time=datetime.now() - timedelta(days=8))
    assert [each.share for each in ladder().results] == [0]


def test_the_ladder_knows_who_is_next_and_a_damaged_game_loses_only_itself():
    climb()
    (history_dir() / "2026-01-01-000000-primo-x.json").write_text("{")
    found = ladder()
    assert (found.next_rung().name, found.record_against("Puddle")) == ("Bruno", (3, 5))
    assert (len(found.results), found.longest_streak(), found.widest_lead()) == (17, 2, 6)


def test_only_the_first_win_over_a_rival_is_celebrated():
    keep(["You", "Clover"], won=True)
    assert tell_progress(ladder()).endswith("Your first win over Clover! Next is Puddle.")
    keep(["You", "Clover"], won=True)
    assert "first" not in tell_progress(ladder())
