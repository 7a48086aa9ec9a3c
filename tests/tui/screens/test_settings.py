"""The settings, and what they change."""

import pytest

from cardhall.tui.games.primo import spots
from cardhall.tui.preferences import load_config
from cardhall.tui.screens.hall.home import HomeScreen
from tests.support.apps import app_on, table_at
from tests.support.loops import in_a_loop
from tests.support.pilot import (
    choose,
    notices,
    press,
    settle,
    spots_of,
    text_of,
)
from tests.support.positions import primo_position


@pytest.mark.slow
@in_a_loop
async def test_a_folder_that_cannot_be_written_stops_neither_game_nor_settings(home):
    for blocked in ("saves", "saved.toml/x"):
        (home / blocked).parent.mkdir(exist_ok=True)
        (home / blocked).touch()
    async with table_at(primo_position()).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "5 4 a q")
        assert notices(pilot).count("not being saved") == 1
        await press(pilot, "right enter s")
        await choose(pilot, "#theme", 1)
        assert "lasts only until you quit" in text_of(pilot)


@in_a_loop
async def test_settings_take_effect_at_once_and_last(home):
    (home / "config.toml").write_text('[display]\nanimations = "off"\n')
    async with app_on().run_test() as pilot:
        await pilot.press("s")
        await choose(pilot, "#theme", 2)
        await choose(pilot, "#ascii", 1)
        await pilot.click("#name")
        await pilot.press("end", *["backspace"] * 3, *"[b]Zoe")
        await choose(pilot, "#animations", 3)
        await settle(pilot)
        assert "sets animations too" in " ".join(text_of(pilot).split())
        await pilot.click("#back")
        await pilot.pause()
        assert isinstance(pilot.app.screen, HomeScreen)
        assert (pilot.app.theme, text_of(pilot).isascii()) == ("cardhall-contrast", True)
    _, display = load_config()
    assert (display.theme, display.ascii, display.name) == ("contrast", True, "[b]Zoe")


def test_sixteen_colours_bring_the_high_contrast_theme(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    assert app_on().theme == "cardhall-contrast"


@in_a_loop
async def test_card_size_is_a_limit():
    heights = []
    for size in ("small", "medium", "large"):
        async with table_at(primo_position(), card_size=size).run_test(size=(140, 45)) as pilot:
            await settle(pilot)
            heights.append(spots_of(pilot)[spots.hand(0)].height)
    assert heights == [4, 6, 8]
