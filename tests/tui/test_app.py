"""What holds for the whole app: its start, the window's size, and ASCII."""

import pytest

from cardhall.tui.app import Cardhall
from tests.support.apps import table_at
from tests.support.loops import in_a_loop
from tests.support.pilot import settle, text_of
from tests.support.positions import CROWDED_PHARAO, CROWDED_PRIMO


@pytest.mark.parametrize("opponent", ["greedy", "nobody"])
@in_a_loop
async def test_the_config_is_read_behind_the_first_screen(home, opponent):
    (home / "config.toml").write_text(f'[display]\ntheme = "light"\nopponent = "{opponent}"')
    app = Cardhall()
    assert app.theme == "cardhall-light"
    async with app.run_test() as pilot:
        await pilot.press("s")
    if opponent == "nobody":
        assert "Unknown bot 'nobody'" in str(app.return_value)
    else:
        assert (app.return_value, app.preferences.opponent) == (None, "greedy")


@in_a_loop
async def test_the_table_follows_a_resize_and_says_when_it_is_too_small():
    async with table_at(CROWDED_PRIMO).run_test() as pilot:
        for size, small in (((79, 24), True), ((80, 23), True), ((8, 3), None), ((150, 50), False)):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            assert small in (None, f"too small: {size[0]} by {size[1]}" in text_of(pilot))
        assert "─ Log ─" in text_of(pilot)


@pytest.mark.parametrize("position", [CROWDED_PRIMO, CROWDED_PHARAO], ids=["primo", "pharao"])
@in_a_loop
async def test_ascii_only(position):
    async with table_at(position, ascii=True).run_test(size=(140, 45)) as pilot:
        for key in ("1", "right", "l", "escape", "r", "escape", "q", "t"):
            await pilot.press(key)
            await settle(pilot)
            assert {char for char in text_of(pilot) if not char.isascii()} == set()
