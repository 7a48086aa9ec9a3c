from datetime import date, datetime, time, timedelta, timezone

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tui.career import daily
from cardhall.tui.career.stored_games import all_games
from cardhall.tui.seating.kind import Kind
from tests.support.career import keep
from tests.support.cups import take_actions

DAY = date(2026, 3, 14)


def play(back, late=0, won=True, hour=20, zone=0):
    day = DAY - timedelta(days=back)
    players = ["You", *daily.opponents_on(day, "primo")]
    when = datetime.combine(day + timedelta(days=late), time(hour), timezone(timedelta(hours=zone)))
    keep(players, won, deal=daily.deal_of(day), time=when, kind=Kind.DAILY)


def tries():
    return daily.first_tries(all_games(Config()).values(), "primo")


def test_a_day_has_the_same_table_whatever_the_config_prefers(home):
    (home / "config.toml").write_text(
        '[rules.pharao]\npreset = "full"\n[display]\nopponent = "hard"'
    )
    record = daily.setup_for(DAY, "pharao", "Ada", Config.load()).blank_record()
    assert (record.seed, record.players) == (20260314, ["Ada", "Minerva", "Vesper"])
    assert not record.rules["trading"]


@pytest.mark.parametrize(
    "table", ['[bots.minerva]\nstrategy = "random"', "[bots.Minerva]\nsamples = 1"]
)
def test_a_day_has_the_shipped_rivals_whatever_the_config_defines(home, table):
    shipped = daily.setup_for(DAY, "primo", "You", Config.load())
    (home / "config.toml").write_text(table)
    game = daily.game_for(DAY, "primo", "You", Config.load(), rated=True)
    take_actions(game, most=1)
    continued = daily.game_for(DAY, "primo", "You", Config.load(), rated=True)
    for each in (game, continued):
        bot = each.setup.players[1]
        assert (bot.strategy, bot.values("primo")) == ("master", shipped.bots[1].values("primo"))
        assert each.sitting.at_stake


@pytest.mark.parametrize("second", [{"hour": 19, "zone": -1}, {"late": -30}])
def test_the_first_try_stands_after_the_clock_is_set_back(second):
    play(0, won=False)
    play(0, won=True, **second)
    assert tries()[DAY].record.outcome.winners == (1,)


def test_a_flight_west_breaks_no_streak():
    play(1, zone=9)
    play(0, late=-1, hour=23, zone=-10)  # begun in Tokyo, and finished in Honolulu
    assert [daily.streak(tries(), DAY + timedelta(days=on)) for on in (-1, 0, 1)] == [2, 2, 2]


def test_a_streak_lasts_until_a_day_is_missed_and_cannot_be_made_up_later():
    for back, late in [(1, 0), (2, 1), (3, 2), (4, 0)]:
        play(back, late)
    assert [daily.streak(tries(), DAY + timedelta(days=on)) for on in (0, 1)] == [2, 0]
    play(0, won=False)
    assert daily.streak(tries(), DAY) == 3


def test_the_first_try_stands_and_a_second_is_assisted():
    assert not daily.game_for(DAY, "primo", "You", Config.load(), rated=True).sitting.assisted
    play(0, won=False)
    play(0, late=1, won=True)
    assert tries()[DAY].record.outcome.winners == (1,)
    assert daily.game_for(DAY, "primo", "You", Config.load(), rated=True).sitting.assisted


def test_an_unfinished_daily_deal_goes_on_where_it_was_left():
    play(0, won=None)
    game = daily.game_for(DAY, "primo", "You", Config.load(), rated=True)
    assert (len(game.steps), game.sitting.assisted) == (1, False)


def test_a_deal_of_the_future_is_refused(cardhall):
    assert "not out yet" in cardhall("daily primo --date 2999-01-01", status=2).stderr
