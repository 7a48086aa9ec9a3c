"""One gesture makes one move. These clicks go through the app, as a terminal's do."""

import pytest
from textual.events import MouseDown, MouseUp
from textual.geometry import Offset

from cardhall.tui.games.primo import spots as primo
from cardhall.tui.screens import routes
from cardhall.tui.table.controls import button
from cardhall.tui.widgets.table_widget import TableWidget
from tests.support.apps import app_on, table_at
from tests.support.loops import in_a_loop
from tests.support.pilot import actions_of, cell_of, press, settle, spots_of
from tests.support.positions import pharao_position, primo_position
from tests.support.scenes import primo_table, replay_of, robbed

QUICK, SLOW = 0.2, 0.7


async def click_at(pilot, cell, *times, all_at_once=False):
    """Clicks at each of these times. On a busy machine, all arrive before the first is handled."""
    for time in times:
        for kind in (MouseDown, MouseUp):
            event = kind(None, *cell, 0, 0, 1, False, False, False)
            event.time = time
            pilot.app.post_message(event)
        if not all_at_once:
            await settle(pilot)
    await settle(pilot)


def on_screen(pilot, spot):
    return pilot.app.screen.query_one(TableWidget).region.offset + cell_of(pilot, spot)


def last_cell_of(pilot, spot):
    """The buttons end at the right edge, so the next question has one in this cell too."""
    place = spots_of(pilot)[spot]
    return pilot.app.screen.query_one(TableWidget).region.offset + Offset(place.right - 2, place.y)


@pytest.mark.parametrize(
    ("times", "all_at_once", "moves"),
    [
        ((0, QUICK), False, 1),
        ((0, QUICK), True, 1),
        ((0, QUICK, 2 * QUICK), False, 1),
        ((0, SLOW), False, 2),
    ],
)
@in_a_loop
async def test_a_double_click_answers_one_question(times, all_at_once, moves):
    async with robbed(collapse="partial").run_test() as pilot:
        await settle(pilot)
        allow = pilot.app.screen.choices()[-1]
        await click_at(pilot, last_cell_of(pilot, allow.spot), *times, all_at_once=all_at_once)
        assert [each.split()[0] for each in actions_of(pilot)[:2]] == ["allow", "keep"][:moves]


@in_a_loop
async def test_a_double_click_on_cancel_does_not_end_the_turn():
    async with primo_table().run_test() as pilot:
        await press(pilot, "x")
        cell = last_cell_of(pilot, button("cancel"))
        await click_at(pilot, cell, 0, QUICK)
        assert actions_of(pilot) == []
        await click_at(pilot, cell, SLOW)
        assert actions_of(pilot)[0] == "end"


@pytest.mark.parametrize("all_at_once", [False, True])
@in_a_loop
async def test_a_double_click_does_not_play_the_card_that_moves_up(all_at_once):
    position = primo_position("9y|4y|1y|1y|1b|1b", hands=["3y 8y 12y", "8b"])
    async with table_at(position).run_test() as pilot:
        await settle(pilot)
        left = spots_of(pilot)[primo.hand(0)]
        cell = on_screen(pilot, primo.hand(0))._replace(x=left.right - 1)
        await click_at(pilot, cell, 0, QUICK, all_at_once=all_at_once)
        assert actions_of(pilot) == ["play 3y B"]


@in_a_loop
async def test_a_double_click_still_picks_equal_cards():
    async with table_at(pharao_position("2 2 2 4 6 7 9")).run_test() as pilot:
        await press(pilot, "d")
        spot = next(each for each in spots_of(pilot) if each.kind == "hand")
        await click_at(pilot, on_screen(pilot, spot), 0, QUICK)
        assert len(pilot.app.screen.controls.carried(spot)) == 3


@in_a_loop
async def test_quick_clicks_on_the_same_button_or_elsewhere_all_count():
    async with replay_of("primo-standard").run_test() as pilot:
        await settle(pilot)
        await click_at(pilot, on_screen(pilot, button("next")), 0, 0.1, 0.2, 0.3)
        await click_at(pilot, on_screen(pilot, button("back")), 0.4)
        assert pilot.app.screen.step == 3


@in_a_loop
async def test_a_double_click_presses_nothing_on_the_next_screen():
    async with app_on().run_test() as pilot:
        for _ in range(2):
            await pilot.app.push_screen(routes.history())
        await settle(pilot)
        back = pilot.app.screen.query_one("#back").region.offset
        await click_at(pilot, back, 0, QUICK)
        assert len(pilot.app.screen_stack) == 2
        await click_at(pilot, back, SLOW)
        assert len(pilot.app.screen_stack) == 1
