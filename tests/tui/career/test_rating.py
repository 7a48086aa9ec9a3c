import shutil
from datetime import datetime, timedelta
from random import Random
from statistics import fmean

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import history_dir
from cardhall.tui.career.ladder import Ladder, tell_progress
from cardhall.tui.career.rating import Rating
from cardhall.tui.career.stored_games import continue_game
from cardhall.tui.live.game import LiveGame
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.seating.match import Match
from tests.support.career import age, climb, keep
from tests.support.cups import take_actions
from tests.support.setups import setup_of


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
        (["You", "Puddle"], {"deal_was_chosen": True}),
        (["You", "Ada", "Puddle"], {}),
        (["You", "Puddle", "ismcts"], {}),
        (["Clover", "Puddle"], {}),
    ],
)
def test_what_does_not_count(players, more):
    keep(players, won=True, **more)
    assert ladder().results == []


def test_results_stay_in_their_order_whatever_the_clock_says():
    for deal, year in enumerate([2026, 2001, 2030, 2015]):
        keep(["You", "Puddle"], won=True, deal=deal, time=datetime(year, 1, 1))
    assert [each.deal for each in ladder().results] == [0, 1, 2, 3]


def test_a_result_outlives_its_rival(home):
    keep(["You", "Clover"], won=True)
    before = ladder().results
    (home / "config.toml").write_text('[bots.Clover]\nstrategy = "random"\n')
    assert ladder().results == before != []


def test_a_game_that_was_copied_counts_once():
    path = keep(["You", "Clover"], won=True)
    shutil.copy(path, path.with_name("copy.json"))
    assert len(ladder().results) == 1


def test_a_level_that_is_the_same_bot_as_a_rival_has_its_rating():
    keep(["You", "easy"], won=True)
    assert [each.ratings for each in ladder().results] == [[1000]]


def test_a_rival_that_was_weakened_in_the_config_does_not_count(home):
    (home / "config.toml").write_text("[bots.Minerva]\nsamples = 1\n")
    keep(["You", "Minerva"], won=True)
    (home / "config.toml").unlink()
    assert ladder().results == []


def test_a_game_left_for_a_week_is_a_loss_for_good():
    keep(["You", "Puddle"], time=datetime.now() - timedelta(days=6))
    assert ladder().results == []
    path = keep(["You", "Puddle"], time=datetime.now() - timedelta(days=8))
    lost = ladder().results
    assert [each.share for each in lost] == [0]
    age(path, days=-8)  # as if the clock had been set back
    keep(["You", "Clover"], won=True)
    take_actions(continue_game(SaveFile(path), Config(), {}))
    assert (path.exists(), ladder().results[:-1]) == (False, lost)


def test_a_game_does_not_lapse_while_a_window_has_it_open():
    path = keep(["You", "Puddle"], time=datetime.now() - timedelta(days=8))
    (file := SaveFile(path)).claim()
    assert ladder().results == []
    file.release()
    assert len(ladder().results) == 1


def test_the_unseen_next_deal_of_a_match_never_lapses():
    game = LiveGame(setup_of("primo", ["You", "Puddle"], match=Match(2), wants_rating=True))
    take_actions(game)
    age(game.file.path, days=30)
    assert [each.deal for each in ladder().results] == [game.record.seed]
    assert continue_game(SaveFile(game.file.path), Config(), {}).sitting.at_stake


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


def test_a_rated_game_cannot_be_replayed_until_it_is_decided(cardhall):
    path = keep(["You", "Puddle"])
    assert "would show its hidden cards" in cardhall("replay", path, status=2).stderr
    age(path, days=8)
    assert "needs a terminal" in cardhall("replay", path, status=2).stderr
