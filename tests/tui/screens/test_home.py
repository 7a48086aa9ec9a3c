"""The home screen, and the pages to which it leads."""

import pytest
from textual.widgets import Button

from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.screens.library.strategy import StrategyScreen
from cardhall.tui.screens.tournaments.tournament import TournamentScreen
from tests.support.apps import app_on
from tests.support.career import keep
from tests.support.loops import in_a_loop
from tests.support.pilot import click, game_of, press, settle, text_of, until
from tests.support.scenes import perform, veteran


def next_step(pilot):
    return pilot.app.screen.query_one("#play-primo").label.plain


@in_a_loop
async def test_a_newcomer_is_led_to_the_lesson_and_has_at_most_ten_controls():
    async with app_on().run_test() as pilot:
        await settle(pilot)
        assert (pilot.app.focused.id, next_step(pilot)) == ("play-primo", "Learn to play")
        assert len(pilot.app.screen.query(Button)) <= 10


@in_a_loop
async def test_the_large_button_plays_the_next_rival_and_then_continues_that_game():
    async with veteran().run_test() as pilot:
        await until(pilot, lambda: next_step(pilot) == "Play Bruno")
        assert all(each in text_of(pilot) for each in ("Rating", "Today's deal is open"))
        await press(pilot, "enter")
        record = game_of(pilot).record
        assert (sorted(record.players), game_of(pilot).sitting.rated) == (["Bruno", "You"], True)
        await press(pilot, "q")
        assert next_step(pilot) == "Continue your game"
        await press(pilot, "enter")
        assert game_of(pilot).record.seed == record.seed


@in_a_loop
async def test_a_live_tournament_is_three_clicks_away():
    async with app_on().run_test() as pilot:
        await perform(pilot, ["#arena", "#open-tournament"])
        await pilot.click("#start")
        await until(pilot, lambda: isinstance(pilot.app.screen, TournamentScreen))
        pilot.app.screen.action_stop()
        await settle(pilot)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("way", [[], ["1"], ["#arena"], ["#profile"]])
@in_a_loop
async def test_no_key_has_two_meanings(language, way):
    async with app_on(language=language).run_test() as pilot:
        await perform(pilot, way)
        keys = [key for each in pilot.app.screen.query(Button) if (key := each.key)]
        assert len(set(keys)) == len(keys) >= 4


@in_a_loop
async def test_the_profile_counts_wins_and_losses():
    for won in (True, False):
        keep(["You", "Puddle"], won)
    async with app_on().run_test() as pilot:
        await perform(pilot, ["p", "#page-opponents"])
        assert all(each in text_of(pilot) for each in ("Puddle", "1 win, 1 loss"))


@in_a_loop
async def test_a_weak_spot_leads_to_its_strategy_page():
    async with veteran().run_test() as pilot:
        await perform(pilot, ["p", "#page-ideas"])
        await click(pilot, Spot("idea", (0,)))
        await settle(pilot)
        assert isinstance(pilot.app.screen, StrategyScreen)
