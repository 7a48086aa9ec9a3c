"""A player who upgrades keeps the rating that the last release of format 1 gave."""

import json
import shutil
from datetime import date

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import strengths_file
from cardhall.tui.career import daily
from cardhall.tui.career.cups.cup import read_cup
from cardhall.tui.career.cups.shelf import shelf
from cardhall.tui.career.ladder import Ladder
from cardhall.tui.career.stored_games import all_games, continue_game, migrate_if_needed
from cardhall.tui.saves.last_setup import last_setup
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import SavedGame
from tests.support.paths import SAMPLES

# Commit a6ec6b4 gave these for the sample: as it is, and without the cup games of Anna, a friend.
WITH_THE_FRIEND, WITHOUT_THE_FRIEND, PHARAO = 1074.07066, 1102.71141, 933.26617


@pytest.fixture
def player(home):
    shutil.copytree(SAMPLES / "player-1", home, dirs_exist_ok=True)


def rating(game="primo"):
    return pytest.approx(Ladder.read(game, Config.load()).ratings()[-1].value)


def test_the_rating_is_the_releases_less_a_friends_games(player):
    for _reading in ("migrates", "reads the migrated files"):
        assert (rating(), rating("pharao")) == (WITHOUT_THE_FRIEND, PHARAO)


def test_a_migrated_game_is_whole_and_no_longer_depends_on_the_config(player, home):
    games = all_games(Config())
    for path, saved in games.items():
        before = SavedGame.read(SAMPLES / "player-1" / path.relative_to(home))
        after = SavedGame.read(path)
        assert after.sitting == saved.sitting
        assert (after.sitting.format, after.sitting.time.utcoffset() is None) == (2, False)
        assert after.local_time == before.local_time
        assert after.record.to_json() | {"sitting": 0} == before.record.to_json() | {"sitting": 0}
    (home / "config.toml").write_text('[bots.Clover]\nstrategy = "random"\n')
    assert rating() == WITHOUT_THE_FRIEND
    assert list(daily.first_tries(games.values(), "primo")) == [date(2026, 12, 3)]


def test_a_rival_that_is_redefined_before_the_migration_keeps_its_games(player, home):
    (home / "config.toml").write_text('[bots.Bruno]\nextends = "greedy"\n')
    (once := home / "once.toml").write_text('[bots.Puddle]\nstrategy = "random"\n')
    migrate_if_needed(Config.load(once))
    assert {SavedGame.read(path).sitting.format for path in home.glob("history/*")} == {2}
    assert rating() == WITHOUT_THE_FRIEND


def test_the_history_of_the_first_release_is_migrated_too(home):
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    games = all_games(Config())
    assert [SavedGame.read(path).sitting.format for path in games] == [2] * 5
    assert all(
        each.sitting.owner == each.people[0] for each in games.values() if len(each.people) == 1
    )
    # Each had an opponent that was never measured, or was assisted.
    assert [Ladder.read(game, Config()).results for game in ("primo", "pharao")] == [[], []]


@pytest.mark.parametrize(
    ("friend", "display", "expected"),
    [
        ("Anna", "", WITH_THE_FRIEND),  # Anna may have been what the owner typed for themselves
        ("Anna", '[display]\nname = "Max"', WITHOUT_THE_FRIEND),
        ("Player 2", "", WITHOUT_THE_FRIEND),
    ],
)
def test_without_its_cup_a_game_is_dropped_only_if_it_was_clearly_a_friends(
    player, home, friend, display, expected
):
    shutil.rmtree(home / "cups")
    (home / "config.toml").write_text(display)
    for path in (home / "history").iterdir():
        path.write_text(path.read_text().replace("Anna", friend))
    assert rating() == expected


def test_the_users_own_measurement_rates_the_old_games(player):
    measurement = json.loads((SAMPLES / "rivals-1-primo.json").read_text())
    measurement["bots"]["Clover"] |= {"rating": 500}
    strengths_file("primo").parent.mkdir()
    strengths_file("primo").write_text(json.dumps(measurement))
    assert Ladder.read("primo", Config()).results[0][:3] == (101, ["Clover"], [500])


def test_an_old_cup_learns_its_owner_and_that_it_was_won_with_help(player):
    for _reading in ("migrates", "reads the migrated file"):
        [(folder, plan)] = shelf("primo", Config())
        assert (plan.names[plan.owner], plan.is_won_with_help) == ("Player 1", True)
        assert json.loads((folder / "cup.json").read_text())["format"] == 2


def test_a_data_folder_of_format_2_opens_whole(home):
    shutil.copytree(SAMPLES / "player-2", home, dirs_exist_ok=True)
    assert rating() == 1109.93853
    [save] = (home / "saves").iterdir()
    assert continue_game(SaveFile(save), Config(), {}).sitting.conceded == "help"
    assert last_setup("primo", Config(), "Ada").blank_record().players == ["Ada", "Bruno"]
    [(folder, plan)] = shelf("primo", Config())
    assert (plan.names[plan.owner], read_cup(folder).progress.places) == ("You", plan.places)
