"""Clicks, drags, keys and resizes at random, on every screen."""

import asyncio
import shutil
from dataclasses import replace
from random import Random

import pytest
from textual import events
from textual.widgets import Button

from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import settle
from tests.support.scenes import SCENES, perform
from tests.support.terminals import eventually

KEYS = [
    *"abcdefhjklnoprstuvwxyz0123456789?[é",
    *["tab", "shift+tab", "enter", "enter", "space", "backspace", "home", "end", "pagedown"],
    *["up", "down", "left", "right"] * 2,
    "escape",
]
MOVES = 60
SIZES = [(80, 24), (80, 24), (97, 31), (150, 50), (48, 36), (60, 50), (30, 8)]


def somewhere(app, rng):
    """Mostly on something that can be clicked."""
    places = [each.region for each in app.screen.query(Button) if each.id != "quit"]
    for table_widget in app.screen.query("TableWidget"):
        places += [
            each.translate(table_widget.region.offset)
            for each in table_widget.canvas.anchors.values()
        ]
    area = app.size.region
    places = [each for each in map(area.intersection, places) if each.area]
    if places and rng.random() < 0.7:
        area = rng.choice(places)
    return rng.choice(area.column_range), rng.choice(area.line_range)


async def fidget(pilot, rng):
    await pilot.pause()
    app, roll = pilot.app, rng.random()
    if roll < 0.4:
        await pilot.click(offset=somewhere(app, rng), times=rng.choice([1, 1, 1, 2]))
    elif roll < 0.55:
        await pilot.mouse_down(offset=somewhere(app, rng))
        await pilot.hover(offset=somewhere(app, rng))
        await pilot.mouse_up(offset=somewhere(app, rng))
    elif roll < 0.95:
        # Several at once, as from a fast typist: the screen gets no time to catch up.
        for key in rng.choices(KEYS, k=rng.choice([1, 1, 3])):
            app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause()
    else:
        await pilot.resize_terminal(*rng.choice(SIZES))


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
@in_a_loop
async def test_nothing_crashes(home, scene):
    shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / "past")
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    rng, (make_app, steps) = Random(f"{scene}/{MOVES}"), SCENES[scene]
    app = make_app()
    app.preferences = replace(app.preferences, animations="fast")
    async with app.run_test() as pilot:
        await perform(pilot, steps)
        for _ in range(MOVES):
            if app.return_code is None:
                await fidget(pilot, rng)
    assert not app.return_code


@pytest.mark.parametrize(
    ("scene", "actions"),
    [("primo", ["log", "rules", "help"]), ("replay", ["details"]), ("home", ["arena", "profile"])],
)
@in_a_loop
async def test_a_screen_can_be_closed_before_it_has_opened(scene, actions):
    make_app, steps = SCENES[scene]
    async with make_app().run_test() as pilot:
        await perform(pilot, steps)
        below = pilot.app.screen
        for action in actions:
            await pilot.app.screen.run_action(action)
            assert pilot.app.screen is not below
            pilot.app.pop_screen()
            await settle(pilot)


@in_a_loop
async def test_a_screen_can_be_closed_before_a_busy_app_has_passed_on_a_dialogs_answer():
    make_app, steps = SCENES["hand-over"]
    async with make_app().run_test() as pilot:
        await perform(pilot, steps)
        app, is_busy, may_go_on = pilot.app, asyncio.Event(), asyncio.Event()
        below, table, dialog = app.screen_stack[-3:]

        async def stay_busy():
            is_busy.set()
            await may_go_on.wait()

        app.call_later(stay_busy)
        await is_busy.wait()
        dialog.action_answer("show")
        table.action_back()
        await eventually(lambda: not table.children)
        may_go_on.set()
        await settle(pilot)
        assert (app.screen, app.return_code) == (below, None)
