from datetime import date

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tui.career import daily
from cardhall.tui.career.ladder import Ladder
from cardhall.tui.career.results import ended_games
from cardhall.tui.live.history import seen_before
from cardhall.tui.screens import routes
from tests.support.apps import app_on, dealt_table
from tests.support.career import climb, keep
from tests.support.games import play_on
from tests.support.loops import in_a_loop
from tests.support.pilot import click, game_of, notices, play_to_the_end, press, settle, text_of


@pytest.mark.parametrize("key", ["h", "w"])
@in_a_loop
async def test_a_hint_or_why_makes_the_game_assisted(key):
    async with dealt_table("primo", ["Puddle"], coach="greedy").run_test() as pilot:
        await settle(pilot)
        assert "assisted" not in text_of(pilot)
        await press(pilot, key)
        assert game_of(pilot).assisted
        assert "Primo · assisted" in text_of(pilot)


@in_a_loop
async def test_a_deal_that_was_seen_before_is_assisted():
    keep(["You", "Puddle"], won=False, deal=12)
    async with app_on(lambda: routes.new_game("primo")).run_test() as pilot:
        pilot.app.screen.query_one("#deal").value = "12"
        await press(pilot, "s")
        assert game_of(pilot).assisted


@pytest.mark.parametrize(("assisted", "shares"), [(False, [0]), (True, [])])
@in_a_loop
async def test_deleting_a_rated_game_is_a_loss(assisted, shares):
    path = keep(["You", "Puddle"], assisted=assisted, deal=12)
    async with app_on(routes.saves).run_test() as pilot:
        assert ("rated, a loss after" in text_of(pilot)) == bool(shares)
        await press(pilot, "d")
        assert ("is rated" in text_of(pilot)) == bool(shares)
        await press(pilot, "y")
    assert not path.exists()
    assert seen_before("primo", 12)
    assert [each.share for each in Ladder.read("primo", Config.load()).results] == shares


@in_a_loop
async def test_the_ladder_offers_the_next_rival_and_a_click_picks_another(home):
    climb()
    (home / "config.toml").write_text('[rules.primo]\npreset = "full"')
    async with app_on().run_test() as pilot:
        await press(pilot, "v")
        assert "A hoarder" in text_of(pilot)
        await pilot.click("LadderScreen CanvasWidget", offset=(20, 8))
        await press(pilot, "p")
        record = game_of(pilot).record
        assert (record.players, record.rules["colours"]) == (["Puddle", "You"], "any")


@in_a_loop
async def test_the_ladder_warns_of_an_unfinished_game_and_leads_to_rivals_that_do_not_fit(home):
    keep(["You", "Puddle"])
    (home / "config.toml").write_text(
        '[bots.Pip]\nstrategy = "character"\n[rivals.Pip]\nportrait = "penguin"'
    )
    async with app_on().run_test() as pilot:
        await press(pilot, "v")
        assert "1 rated game is unfinished" in notices(pilot)
        assert ("1 more ▸" in text_of(pilot), "Pip" in text_of(pilot)) == (True, False)
        await pilot.click("LadderScreen CanvasWidget", offset=(2, 0))
        await settle(pilot)
        assert ("◂ 1 more" in text_of(pilot), "Pip" in text_of(pilot)) == (True, True)


@in_a_loop
async def test_a_daily_deal_that_was_begun_says_so():
    day = date(2026, 3, 10)
    game = daily.game_for(day, "primo", "You", Config.load())
    game.take(game.state.legal_actions()[0])
    game.file.release()
    async with app_on(lambda: routes.daily("primo", day)).run_test() as pilot:
        await settle(pilot)
        assert "You have begun it" in text_of(pilot)


@pytest.mark.parametrize("assisted", [False, True])
@in_a_loop
async def test_a_played_daily_deal_shows_the_coach_and_a_line_to_copy(assisted):
    day = date(2026, 3, 10)
    game = daily.game_for(day, "primo", "You", Config.load())
    game.assisted = assisted
    for action in list(play_on(game.record.opening(), ["greedy", "greedy"])):
        game.take(game.state.parse(action))
    async with app_on(lambda: routes.daily("primo", day), coach="greedy").run_test() as pilot:
        await settle(pilot)
        await press(pilot, "c")
        assert pilot.app.clipboard == "cardhall daily primo --date 2026-03-10"
        # The coach is greedy here, so it must fare exactly as the person did.
        verdict = "won" if 0 in game.state.outcome.winners else "lost"
        assert f"You {verdict}" in text_of(pilot)
        assert f"the coach {verdict}" in text_of(pilot)
        assert ("That game was assisted." in text_of(pilot)) == assisted


@pytest.mark.slow
@in_a_loop
async def test_a_game_from_the_ladder_moves_the_rating_and_leads_back():
    async with app_on().run_test() as pilot:
        await press(pilot, "v p")
        await play_to_the_end(pilot, click)
        await settle(pilot)
        assert "Your rating is now" in text_of(pilot)
        assert 'Clover: "' in text_of(pilot)
        await press(pilot, "c")
        assert "of 1 rated game" in text_of(pilot)
    assert len(ended_games("primo")) == 1
