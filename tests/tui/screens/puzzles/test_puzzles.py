"""Solving puzzles, as a person would."""

import pytest

from cardhall.ai.analysis.puzzles import shipped_puzzles, solution_of
from cardhall.tui.career.puzzles import load_progress
from cardhall.tui.screens import routes
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import carry_out, press, settle, text_of


def puzzles_of(game):
    return app_on(lambda: routes.puzzles(game))


@pytest.mark.parametrize("game", ["primo", "pharao"])
@in_a_loop
async def test_a_first_try_by_mouse_begins_a_streak_and_leads_to_the_next(game):
    first, second, *_ = shipped_puzzles(game)
    async with puzzles_of(game).run_test() as pilot:
        await settle(pilot)
        await pilot.click("#next")
        await settle(pilot)
        for action in solution_of(first):
            await carry_out(pilot, action)
        assert "Streak: 1" in text_of(pilot)
        await press(pilot, "n")
        assert pilot.app.screen.puzzle == second
    assert load_progress(game).marks == {first.id: "flawless"}


@in_a_loop
async def test_a_miss_is_counted_out_and_the_answer_can_be_followed_with_enter():
    first = shipped_puzzles("primo")[0]
    async with puzzles_of("primo").run_test() as pilot:
        await settle(pilot)
        await press(pilot, "n p")
        assert f"You shed 0, and {first.goal} were possible." in text_of(pilot)
        await press(pilot, "s" + " enter" * len(first.solution))
        assert pilot.app.screen.ending.solved
    assert (load_progress("primo").marks, load_progress("primo").streak) == (
        {first.id: "solved"},
        0,
    )


@in_a_loop
async def test_hints_say_more_each_time():
    async with puzzles_of("primo").run_test() as pilot:
        await settle(pilot)
        await press(pilot, "n h")
        screen = pilot.app.screen
        assert f"It takes {len(screen.puzzle.solution)} more steps." in screen.news.text
        await press(pilot, "h")
        assert not screen.star
        await press(pilot, "h enter")
        assert len(screen.attempt.line) == 1
        await press(pilot, "u")
        assert screen.attempt.line == ()


def test_json_lists_them(cardhall):
    listed = cardhall("puzzles pharao --json")
    assert len(listed) == len(shipped_puzzles("pharao"))
    assert list(listed[0]) == ["id", "grade", "position", "goal", "solution", "theme"]
