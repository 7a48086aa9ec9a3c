"""The bot lab."""

import re

import pytest

from cardhall.tournaments.config.merged import Config
from cardhall.tui.screens.play.game import PlayScreen
from cardhall.tui.widgets.slider import Slider
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import choose, game_of, press, settle, text_of


def first_value(pilot):
    return pilot.app.screen.query_one("ParameterRow Input").value


def result_of(pilot):
    return str(pilot.app.screen.query_one("#result").content)


@pytest.mark.slow
@in_a_loop
async def test_in_the_lab_a_bot_is_duelled_swept_tuned_saved_and_played(plug_in):
    plug_in("sloppy", "Sloppy")
    async with app_on().run_test() as pilot:
        await press(pilot, "b l enter end enter")
        await pilot.click("#games")
        await pilot.press(*"120", "f2")
        await settle(pilot)
        assert re.search(r"sloppy wins [\d.]+% of 120 games", result_of(pilot))
        await pilot.click("#sweep")
        await settle(pilot)
        assert "Wins by Care" in text_of(pilot)
        assert re.match(r"The best is 1, which wins 50.0% \(.+\) of 20 games", result_of(pilot))
        await pilot.click("#tune")
        await settle(pilot)
        assert "Rough wins by generation" in text_of(pilot)
        assert re.search(
            r"in 10 games each: .+% \(.+\) wins before, and .+% \(.+\) now", result_of(pilot)
        )
        assert "was 0.2" in text_of(pilot)
        assert (care := float(first_value(pilot))) > 0.2
        await pilot.click("#name")
        await pilot.press(*"neat", "enter")
        await settle(pilot)
        assert Config().bot("neat").values("primo") == {"care": care}
        await choose(pilot, "#seats", 1)
        await pilot.click("#play")
        await settle(pilot)
        assert isinstance(pilot.app.screen, PlayScreen)
        assert game_of(pilot).record.players == ["You", "neat", "neat"]


@in_a_loop
async def test_a_slider_follows_clicks_drags_and_keys_and_a_change_can_be_reset():
    async with app_on().run_test() as pilot:
        await press(pilot, "b l")
        slider = pilot.app.screen.query_one(Slider)
        await pilot.click(slider, offset=(slider.size.width - 1, 0))
        await pilot.press("left")
        await pilot.pause()
        assert re.search(r"Turns ahead +○━+●╌+ 4 +was 1", text_of(pilot))
        await pilot.mouse_down(slider, offset=(4, 0))
        await pilot.hover("#bot")
        await pilot.hover(slider, offset=(0, 0))
        await pilot.mouse_up(slider)
        await pilot.pause()
        assert (first_value(pilot), "was" in text_of(pilot)) == ("1", False)
        await pilot.press("tab", "9")
        assert "depth must be a whole number from 1 to 6" in text_of(pilot)
        await pilot.click("#reset")
        await pilot.pause()
        assert first_value(pilot) == "1"


@in_a_loop
async def test_the_keys_still_work_after_a_click_on_a_field_that_is_being_replaced():
    async with app_on().run_test() as pilot:
        await press(pilot, "b l")
        lab = pilot.app.screen
        slider = lab.query_one(Slider)
        removal = slider.parent.remove()
        lab.set_focus(slider)  # as a click does, since the slider is still drawn
        await removal
        await pilot.press("ctrl+q")
        assert pilot.app.return_code == 0


@pytest.mark.parametrize(("field", "late"), [("#bot", "Clover"), ("#game", "pharao")])
@in_a_loop
async def test_a_choice_that_arrives_after_an_experiment_began_is_put_back(field, late):
    async with app_on().run_test() as pilot:
        await press(pilot, "b l")
        lab = pilot.app.screen
        before, lab.query_one(field).value = lab.query_one(field).value, late
        lab.action_tune()
        await pilot.pause()
        assert lab.query_one(field).value == before
        assert "Gaps left open" in text_of(pilot)
        lab.action_stop()
        await settle(pilot)
