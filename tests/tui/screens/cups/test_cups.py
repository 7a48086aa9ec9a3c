"""Cups, as a person meets them."""

import shutil

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.career.cups.shelf import cup_folders
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.screens import routes
from cardhall.tui.screens.cups.cup import CupScreen
from cardhall.tui.screens.cups.new_cup import NewCupScreen
from cardhall.tui.screens.hall.home import HomeScreen
from cardhall.tui.screens.review.replay import ReplayScreen
from tests.support.apps import app_on
from tests.support.cups import quick_plan, sample_cup
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import (
    actions_of,
    choose,
    click,
    game_of,
    notices,
    play_to_the_end,
    press,
    settle,
    tab_to,
    text_of,
    until,
)


def cups_of(game):
    return app_on(lambda: routes.cups(game, Config())).run_test()


@pytest.mark.slow
@pytest.mark.parametrize(("game", "by_mouse"), [("primo", True), ("pharao", False)])
@in_a_loop
async def test_a_whole_cup(game, by_mouse):
    folder, games = quick_plan(game).save(), 0
    async with cups_of(game) as pilot:
        await settle(pilot)
        while "New cup" not in text_of(pilot):
            await (pilot.click("#play") if by_mouse else pilot.press("enter"))
            await play_to_the_end(pilot, click if by_mouse else tab_to)
            assert "Same deal" not in text_of(pilot)
            await (pilot.click("#answer-home") if by_mouse else pilot.press("enter"))
            await settle(pilot)
            games += 1
        plan = CupPlan.load(folder)
        assert 3 <= games <= 5
        assert f"1. {plan.names[plan.places[0]]}" in text_of(pilot)


@in_a_loop
async def test_the_form_enters_friends_another_bot_and_a_length():
    async with cups_of("pharao") as pilot:
        await settle(pilot)
        usual = list(pilot.app.screen._bots)
        await pilot.click("#add")
        await pilot.click("#people Input")
        await pilot.press(*"[b]Ada 1")
        await click(pilot, Spot("place", (2,)))
        await choose(pilot, "#legs", 1)
        await pilot.click("#start")
        await until(pilot, lambda: "Play your next game" in text_of(pilot))
        plan = pilot.app.screen.cup.plan
        assert {plan.names[each] for each in plan.people} == {"[b]Ada 1", "Player 2"}
        assert (len(plan.names), plan.deals) == (8, 2)
        assert [name in plan.names for name in usual[:2]] == [False, True]
        assert "[b]Ada 1" in text_of(pilot)


@in_a_loop
async def test_two_people_of_one_name_are_refused():
    async with cups_of("primo") as pilot:
        await press(pilot, "a")
        for field in pilot.app.screen.query("Input"):
            field.value = "Ada"
        await press(pilot, "s")
        assert "Two players are called Ada" in notices(pilot)
        assert cup_folders("primo") == []


@in_a_loop
async def test_a_game_is_resumed_and_leaving_it_leads_back_to_the_cup():
    sample_cup("primo")
    async with cups_of("primo") as pilot:
        await settle(pilot)
        assert "Continue your game" in text_of(pilot)
        await press(pilot, "enter")
        assert actions_of(pilot)
        assert "Primo · rated · Group" in text_of(pilot)
        await press(pilot, "q")
        assert isinstance(pilot.app.screen, CupScreen)
        await press(pilot, "b")
        assert isinstance(pilot.app.screen, HomeScreen)


@pytest.mark.slow
@in_a_loop
async def test_friends_who_meet_hand_the_keyboard_over():
    quick_plan("primo", ["Ada", "Ben", "Cy"], field=3).save()
    async with cups_of("primo") as pilot:
        await press(pilot, "enter")
        assert game_of(pilot).setup.people == [0, 1]
        assert "Show my cards" in text_of(pilot)


@in_a_loop
async def test_a_game_is_watched_by_a_click_or_from_the_list():
    folder = sample_cup("pharao")
    async with app_on(lambda: routes.cup(folder, Config())).run_test() as pilot:
        await press(pilot, "g")
        games = pilot.app.screen.cup.games
        line = next(y for y, text in enumerate(text_of(pilot).splitlines()) if " beat " in text)
        await pilot.click(offset=(20, line))
        await until(pilot, lambda: isinstance(pilot.app.screen, ReplayScreen))
        await until(pilot, lambda: pilot.app.screen.step)
        assert pilot.app.screen.update.viewer.sees_all
        await press(pilot, "q w down enter")
        assert pilot.app.screen._record == games[-2].record


@pytest.mark.slow
@in_a_loop
async def test_giving_up_asks_first():
    folder = sample_cup("primo")
    async with cups_of("primo") as pilot:
        await press(pilot, "u enter")
        assert folder.exists()
        await press(pilot, "u y")
        assert (type(pilot.app.screen), folder.exists()) == (NewCupScreen, False)


@in_a_loop
async def test_a_cup_that_was_won_with_help_says_so(home):
    shutil.copytree(SAMPLES / "player-1", home, dirs_exist_ok=True)
    async with app_on(lambda: routes.profile("primo", "trophies")).run_test() as pilot:
        await settle(pilot)
        assert "won with help" in text_of(pilot)
        await press(pilot, "enter enter")
        assert "Player 1 wins the cup, with help." in text_of(pilot)


@in_a_loop
async def test_a_cup_of_a_newer_cardhall_is_not_offered_for_deletion():
    (plan := quick_plan("primo").save() / "cup.json").write_text('{"format": 99}')
    async with app_on(lambda: routes.profile("primo", "trophies")).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "enter enter y")
        assert ("too new" in text_of(pilot), "damaged" in text_of(pilot)) == (True, False)
        assert ("has format 99" in notices(pilot), plan.exists()) == (True, True)


@pytest.mark.slow
@in_a_loop
async def test_a_damaged_cup_is_named_and_the_shelf_keeps_the_others():
    won, damaged = sample_cup("pharao"), quick_plan("pharao").save()
    (damaged / "cup.json").write_text("[")
    async with cups_of("pharao") as pilot:
        await press(pilot, "h")
        assert all(word in text_of(pilot) for word in ("damaged", "champion"))
        pilot.app.clear_notifications()
        await click(pilot, Spot("cup", (0,)))
        assert "cup.json" in text_of(pilot)
        await press(pilot, "y")
        assert cup_folders("pharao") == [won]
        await press(pilot, "enter enter")
        assert "You win the cup!" in text_of(pilot)


@pytest.mark.slow
@in_a_loop
async def test_a_bot_that_is_gone_is_named_and_the_cup_waits_for_it(home, plug_in):
    plug_in("mine", "First")
    config = app_on().config
    folder = CupPlan.draw("primo", config, ["You"], ["mine", "greedy"], seed=3).save()
    (home / "config.toml").unlink()
    async with cups_of("primo") as pilot:
        await press(pilot, "p")
        assert "mine" in notices(pilot)
        assert cup_folders("primo") == [folder]


def test_the_command_refuses_an_unknown_game(cardhall):
    assert "primo" in cardhall("cup prmo", status=2).output
