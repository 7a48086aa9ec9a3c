"""The app with a bot that cannot play."""

from dataclasses import replace

import pytest
from textual.widgets import OptionList

from cardhall.tui.app import Cardhall
from cardhall.tui.preferences import load_config
from cardhall.tui.screens.play.new_game import NewGameScreen
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import actions_of, notices, press, text_of, until


@in_a_loop
async def test_it_is_listed_with_its_reason_and_stops_only_a_game_with_it(own_bot):
    own_bot("bad", top="1 / 0")
    async with app_on(opponent="bad", coach="bad").run_test(size=(140, 45)) as pilot:
        await until(pilot, lambda: pilot.app.config.bots.problem("bad", wait=False))
        await press(pilot, "1 g")
        await until(pilot, lambda: "ZeroDivisionError" in text_of(pilot))
        assert "bad (broken)" in text_of(pilot)
        await pilot.click("#start")
        assert isinstance(pilot.app.screen, NewGameScreen)
        await press(pilot, "backspace " * 4 + "1 2 s")
        await press(pilot, "h y p")
        assert len(actions_of(pilot)) > 1
        assert notices(pilot).count("ZeroDivisionError") == 2


@pytest.mark.slow
@in_a_loop
async def test_one_that_hangs_on_import_holds_up_no_screen(own_bot, monkeypatch):
    monkeypatch.setattr("cardhall.ai.workers.inspection.IMPORT_SECONDS", 15)
    own_bot("stuck", top="import time; time.sleep(15)")
    config, preferences = load_config()
    async with Cardhall(config, replace(preferences, opponent="stuck")).run_test() as pilot:
        await press(pilot, "1 g")
        await until(pilot, lambda: "still loading" in " ".join(text_of(pilot).split()))
        await press(pilot, "escape escape b l escape t escape escape s")
        assert "Usual opponent" in text_of(pilot)


@in_a_loop
async def test_when_the_config_is_read_again_the_preferences_follow(home):
    (home / "config.toml").write_text('[bots.zed]\nstrategy = "greedy"')
    (home / "saved.toml").write_text('[display]\nopponent = "zed"')
    async with app_on().run_test() as pilot:
        (home / "config.toml").write_text('[display]\ntheme = "light"')
        await press(pilot, "b l f4 escape")
        assert (pilot.app.preferences.opponent, pilot.app.theme) == ("Puddle", "cardhall-light")
        assert "Unknown bot 'zed'" in notices(pilot)
        assert "lookahead-lab" in pilot.app.config.bots


@in_a_loop
async def test_a_page_key_in_a_list_that_is_not_yet_laid_out_is_harmless():
    async with app_on().run_test() as pilot:
        await press(pilot, "s")
        overlay = pilot.app.screen.query_one("#theme SelectOverlay")
        with pytest.raises(LookupError):
            OptionList.action_page_up(overlay)
        await overlay.run_action("page_up")
        await overlay.run_action("page_down")
