"""The upright layout, in the smallest window that has it."""

import pytest

from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.text.language import write_for
from cardhall.tui.text.names import NO_NAME
from tests.support.apps import table_of
from tests.support.fit import check_a_whole_game, cut_off
from tests.support.loops import in_a_loop
from tests.support.pilot import notices, press, settle, spots_of, text_of
from tests.support.scenes import UPRIGHT_SCENES, perform, primo_table
from tests.support.setups import setup_of

SMALLEST = 48, 36


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "de"])
@pytest.mark.parametrize("scene", UPRIGHT_SCENES)
@in_a_loop
async def test_nothing_is_cut_off(monkeypatch, scene, language):
    monkeypatch.setenv("LANGUAGE", language)
    make_app, steps = UPRIGHT_SCENES[scene]
    write_for((app := make_app()).reader)
    async with app.run_test(size=SMALLEST) as pilot:
        await perform(pilot, steps)
        assert not app.screen.query_one("TooSmall").display
        assert cut_off(pilot, monkeypatch) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "seats"),
    [*(("primo", seats) for seats in (2, 5, 6)), *(("pharao", seats) for seats in (2, 3, 4))],
)
@in_a_loop
async def test_nothing_is_cut_off_in_a_whole_game(monkeypatch, game, seats):
    monkeypatch.setenv("LANGUAGE", "de")
    setup = setup_of(game, [NO_NAME, *["Puddle"] * (seats - 1)], rules={"preset": "full"})
    write_for((app := table_of(setup, coach="greedy")).reader)
    async with app.run_test(size=SMALLEST) as pilot:
        await settle(pilot)
        await check_a_whole_game(pilot, monkeypatch)


@in_a_loop
async def test_pass_is_far_from_exchange_and_the_menu_and_the_keys_reach_the_top_bars_buttons():
    async with primo_table().run_test(size=SMALLEST) as pilot:
        await settle(pilot)
        exchange, end = (spots_of(pilot)[Spot("choice", id=name)] for name in ("exchange", "end"))
        assert end.x - exchange.right >= 10
        for way in (["#menu", "#answer-log"], ["l"]):
            await perform(pilot, way)
            assert "Nothing has happened yet" in text_of(pilot)
            await press(pilot, "escape")
        assert notices(pilot) == ""
