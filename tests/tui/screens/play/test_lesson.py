"""The lessons."""

from textwrap import wrap

import pytest

from cardhall.tui.games import PRESENTERS
from tests.support.apps import app_on
from tests.support.games import walk
from tests.support.loops import in_a_loop
from tests.support.pilot import (
    actions_of,
    game_of,
    press,
    settle,
    spots_of,
    text_of,
)


@pytest.mark.parametrize("game", PRESENTERS)
@in_a_loop
async def test_a_lesson_has_the_player_do_every_kind_of_action(game):
    done = set()
    async with app_on().run_test() as pilot:
        await pilot.click(f"#play-{game}")
        await settle(pilot)
        lesson = pilot.app.screen
        while pilot.app.screen is lesson:
            if lesson.to_do:
                await pilot.press("h")
                assert lesson.star in spots_of(pilot)
                lesson.pick(lesson.star)
                done |= {step.action.kind for step in game_of(pilot).steps if step.seat == 0}
                await settle(pilot)
            else:
                await press(pilot, lesson.choices()[-1].key)
        assert "Clover" in game_of(pilot).record.players
        assert not game_of(pilot).sitting.rated
    games = (walk(game, 3, seed, rules={"preset": "full"}) for seed in range(4))
    assert done == {action.kind for each in games for _, action in each if action}
    assert max(len(wrap(f"10/10  {task.text}", 78)) for task in PRESENTERS[game].lesson) == 2


@in_a_loop
async def test_a_lesson_refuses_another_action():
    async with app_on().run_test() as pilot:
        await pilot.click("#play-primo")
        await press(pilot, "p")
        assert (actions_of(pilot), "do what the lesson asks" in text_of(pilot)) == ([], True)
