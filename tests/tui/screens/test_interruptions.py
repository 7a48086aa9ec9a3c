"""A key can close a screen, or the app, at any moment while widgets are being built."""

import asyncio

import pytest
from textual.css.query import NoMatches

from cardhall.tui.screens.hall.arena import ArenaScreen
from cardhall.tui.screens.hall.home import HomeScreen
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import press, settle


async def begin_to_rebuild(pilot, keys, rebuild, steps):
    """Returns when a widget has no children yet, and so many turns of the event loop later."""
    await press(pilot, keys)
    # A task that starts eagerly builds its widget in one go, and leaves no such moment.
    asyncio.get_running_loop().set_task_factory(None)
    screen = pilot.app.screen
    screen.call_later(getattr(screen, rebuild))
    while all(each.is_mounted or each.children for each in screen.query("ParameterRow, Select")):
        await asyncio.sleep(0)
    for _ in range(steps):
        await asyncio.sleep(0)


MOMENTS = pytest.mark.parametrize(
    ("keys", "rebuild", "steps"),
    [("b l", "action_reset", 0), ("s", "retranslate", 0), ("s", "retranslate", 1)],
)


@MOMENTS
@in_a_loop
async def test_the_app_goes_on_after_a_half_built_screen_is_closed(keys, rebuild, steps):
    async with (app := app_on()).run_test() as pilot:
        await begin_to_rebuild(pilot, keys, rebuild, steps)
        app.screen.remove()  # at once, where pop_screen alone would come a moment later
        await app.pop_screen()
        await settle(pilot)
        assert isinstance(app.screen, ArenaScreen | HomeScreen)
        await pilot.press("ctrl+q")
    assert app.return_code == 0


@MOMENTS
@in_a_loop
async def test_the_app_ends_cleanly_on_a_half_built_screen(keys, rebuild, steps):
    async with (app := app_on()).run_test() as pilot:
        await begin_to_rebuild(pilot, keys, rebuild, steps)
        app.exit()
    assert app.return_code == 0


@in_a_loop
async def test_a_widget_that_stays_and_misses_a_child_is_still_a_crash():
    with pytest.raises(NoMatches):
        async with (app := app_on()).run_test() as pilot:
            app.screen.call_later(app.screen.query_one, "#nothing")
            await pilot.pause()
