from dataclasses import replace
from datetime import date, datetime, timedelta
from unittest.mock import Mock

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tui.career import daily
from cardhall.tui.career.ladder import Ladder
from cardhall.tui.career.stored_games import all_games
from cardhall.tui.saves.saved_game import seen_before
from cardhall.tui.screens import routes
from cardhall.tui.seating.kind import Kind
from tests.support.apps import app_on, dealt_table
from tests.support.career import climb, keep
from tests.support.games import play_on
from tests.support.loops import in_a_loop
from tests.support.pilot import (
    add_player,
    choose,
    click,
    game_of,
    notices,
    play_to_the_end,
    press,
    settle,
    text_of,
    until,
)


@pytest.mark.parametrize("key", ["h", "w"])
@in_a_loop
async def test_a_hint_or_why_makes_the_game_assisted(key):
    async with dealt_table("primo", ["Puddle"], coach="greedy").run_test() as pilot:
        await settle(pilot)
        assert "assisted" not in text_of(pilot)
        await press(pilot, key)
        assert game_of(pilot).sitting.assisted
        assert "casual · assisted" in text_of(pilot)


def shares():
    return [each.share for each in Ladder.read("primo", Config.load()).results]


@pytest.mark.parametrize("keys", ["h", "w", "p u"])
@in_a_loop
async def test_help_in_a_rated_game_first_says_its_price(keys):
    async with dealt_table("primo", ["Puddle"], rated=True, coach="greedy").run_test() as pilot:
        await settle(pilot)
        await press(pilot, keys)
        assert "it counts as a loss" in text_of(pilot)
        await press(pilot, "enter")  # the safe answer has the focus
        assert ("Primo · rated" in text_of(pilot), shares()) == (True, [])
        await press(pilot, f"{keys[-1]} y")
        assert ("casual · assisted" in text_of(pilot), shares()) == (True, [0])


@pytest.mark.parametrize(("keys", "stake"), [("1 r p", "rated"), ("1 r a", "casual")])
@in_a_loop
async def test_a_ladder_game_stays_one_when_it_is_continued(keys, stake):
    async with app_on().run_test() as pilot:
        await press(pilot, keys)
        deal = game_of(pilot).record.seed
        for way_back in ("q c", "q b v enter"):
            await press(pilot, way_back)
            assert f"Primo · {stake} · ladder" in text_of(pilot)
            assert game_of(pilot).record.seed == deal
        assert ("within 7 days" in notices(pilot)) == (stake == "rated")
        await press(pilot, "q")
        assert "Primo · rivals" in text_of(pilot)


@in_a_loop
async def test_a_custom_game_starts_from_the_last_table_that_was_chosen():
    async with app_on(opponent="Rascal").run_test() as pilot:
        await press(pilot, "1 g")
        await choose(pilot, "#rated", 1)
        await press(pilot, "s q r p q b")  # a casual custom game, and then one on the ladder
        keep(["You", "Guest"], kind=Kind.HOSTED, time=datetime.now() + timedelta(days=1))
        await press(pilot, "g s")
        game = game_of(pilot)
        assert (game.record.players, game.sitting.rated) == (["You", "Rascal"], False)


@in_a_loop
async def test_the_form_says_why_a_table_cannot_be_rated():
    async with app_on(lambda: routes.new_game("primo")).run_test() as pilot:
        await add_player(pilot, "hard")
        assert "hard has no rating" in text_of(pilot)
        await press(pilot, "u r")
        await choose(pilot, "#preset", 1)
        await press(pilot, "escape")
        assert "only under the standard rules" in text_of(pilot)
        await press(pilot, "u s")
        assert game_of(pilot).sitting.at_stake


@pytest.mark.parametrize(
    ("fixed", "shown"), [(None, "2026-03-11"), (date(2026, 3, 10), "2026-03-10")]
)
@in_a_loop
async def test_the_daily_screen_moves_on_at_midnight_unless_a_date_was_given(
    monkeypatch, fixed, shown
):
    calendar = Mock(today=Mock(return_value=date(2026, 3, 10)))
    monkeypatch.setattr("cardhall.tui.screens.career.daily.date", calendar)
    async with app_on(lambda: routes.daily("primo", fixed)).run_test() as pilot:
        await settle(pilot)
        calendar.today.return_value = date(2026, 3, 11)
        await until(pilot, lambda: shown in text_of(pilot))
        await press(pilot, "p")
        assert game_of(pilot).record.seed == int(shown.replace("-", ""))


@in_a_loop
async def test_a_deal_that_was_seen_before_is_assisted():
    keep(["You", "Puddle"], won=False, deal=12)
    async with app_on(lambda: routes.new_game("primo")).run_test() as pilot:
        pilot.app.screen.query_one("#deal").value = "12"
        await press(pilot, "s")
        assert game_of(pilot).sitting.assisted


@pytest.mark.parametrize(("assisted", "expected"), [(False, [0]), (True, [])])
@in_a_loop
async def test_deleting_a_rated_game_is_a_loss(assisted, expected):
    path = keep(["You", "Puddle"], assisted=assisted, deal=12)
    async with app_on(routes.saves).run_test() as pilot:
        assert ("rated, a loss after" in text_of(pilot)) == bool(expected)
        await press(pilot, "d")
        assert ("is rated" in text_of(pilot)) == bool(expected)
        await press(pilot, "y")
    assert not path.exists()
    assert seen_before("primo", 12)
    assert shares() == expected


@in_a_loop
async def test_the_ladder_offers_the_next_rival_and_a_click_picks_another(home):
    climb()
    (home / "config.toml").write_text('[rules.primo]\npreset = "full"')
    async with app_on().run_test() as pilot:
        await press(pilot, "1 r")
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
        await press(pilot, "1 r")
        assert "1 rated game is unfinished" in notices(pilot)
        assert ("1 more ▸" in text_of(pilot), "Pip" in text_of(pilot)) == (True, False)
        await pilot.click("LadderScreen CanvasWidget", offset=(2, 0))
        await settle(pilot)
        assert ("◂ 1 more" in text_of(pilot), "Pip" in text_of(pilot)) == (True, True)


@in_a_loop
async def test_a_daily_deal_that_was_begun_says_so():
    day = date(2026, 3, 10)
    game = daily.game_for(day, "primo", "You", Config.load(), rated=True)
    game.take(game.state.legal_actions()[0])
    game.file.release()
    async with app_on(lambda: routes.daily("primo", day)).run_test() as pilot:
        await settle(pilot)
        assert "You have begun it" in text_of(pilot)


@pytest.mark.parametrize("assisted", [False, True])
@in_a_loop
async def test_a_played_daily_deal_shows_the_coach_and_a_line_to_copy(assisted):
    day = date(2026, 3, 10)
    game = daily.game_for(day, "primo", "You", Config.load(), rated=True)
    game.sitting = replace(game.sitting, assisted=assisted)
    for action in list(play_on(game.record.opening(), ["greedy", "greedy"])):
        game.take(game.state.parse(action))
    async with app_on(lambda: routes.daily("primo", day), coach="greedy").run_test() as pilot:
        await settle(pilot)
        await press(pilot, "c")
        result, marks, command = pilot.app.clipboard.splitlines()
        assert ("Primo" in result, "2026-03-10" in result) == (True, True)
        assert marks and not any(map(str.isalnum, marks))  # so it names no card
        assert command.endswith("cardhall daily primo --date 2026-03-10")
        assert "★ Best, ○ Fine, ? Mistake, × Blunder" in text_of(pilot)
        # The coach is greedy here, so it must fare exactly as the person did.
        verdict = "won" if 0 in game.state.outcome.winners else "lost"
        assert f"You {verdict}" in text_of(pilot)
        assert f"the coach {verdict}" in text_of(pilot)
        assert ("assisted" in text_of(pilot)) == assisted


@pytest.mark.slow
@in_a_loop
async def test_a_game_from_the_ladder_moves_the_rating_and_leads_back():
    async with app_on().run_test() as pilot:
        await press(pilot, "1 r p")
        await play_to_the_end(pilot, click)
        await settle(pilot)
        assert "Your rating is now" in text_of(pilot)
        assert 'Clover: "' in text_of(pilot)
        has_won = 0 in game_of(pilot).state.outcome.winners
        await press(pilot, "c left" if has_won else "c")  # a win selects the next rival
        record = "1 win, 0 losses" if has_won else "0 wins, 1 loss"
        assert f"Against Clover: {record}." in text_of(pilot)
    assert len(all_games(Config())) == 1
