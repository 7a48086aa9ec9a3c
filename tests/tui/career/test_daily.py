from datetime import date, datetime, time, timedelta

from cardhall.tournaments.config.merged import Config
from cardhall.tui.career import daily
from cardhall.tui.career.results import ended_games
from tests.support.career import keep

DAY = date(2026, 3, 14)


def play(back, late=0, won=True):
    day = DAY - timedelta(days=back)
    players = ["You", *daily.opponents_on(day, "primo")]
    when = datetime.combine(day + timedelta(days=late), time(20))
    keep(players, won, deal=daily.deal_of(day), time=when)


def tries():
    return daily.first_tries(ended_games("primo"))


def test_a_day_has_the_same_table_whatever_the_config_prefers(home):
    (home / "config.toml").write_text(
        '[rules.pharao]\npreset = "full"\n[display]\nopponent = "hard"'
    )
    record = daily.setup_for(DAY, "pharao", "Ada", Config.load()).blank_record()
    assert (record.seed, record.players) == (20260314, ["Ada", "Minerva", "Vesper"])
    assert (record.rules["trading"], daily.day_of(record)) == (False, DAY)


def test_a_streak_lasts_until_a_day_is_missed_and_cannot_be_made_up_later():
    for back, late in [(1, 0), (2, 1), (3, 2), (4, 0)]:
        play(back, late)
    assert [daily.streak(tries(), DAY + timedelta(days=on)) for on in (0, 1)] == [2, 0]
    play(0, won=False)
    assert daily.streak(tries(), DAY) == 3


def test_the_first_try_stands_and_a_second_is_assisted():
    assert not daily.game_for(DAY, "primo", "You", Config.load()).assisted
    play(0, won=False)
    play(0, late=1, won=True)
    assert tries()[DAY].record.outcome.winners == (1,)
    assert daily.game_for(DAY, "primo", "You", Config.load()).assisted


def test_an_unfinished_daily_deal_goes_on_where_it_was_left():
    play(0, won=None)
    game = daily.game_for(DAY, "primo", "You", Config.load())
    assert (len(game.steps), game.assisted) == (1, False)


def test_a_deal_of_the_future_is_refused(cardhall):
    assert "not out yet" in cardhall("daily primo --date 2999-01-01", status=2).stderr
