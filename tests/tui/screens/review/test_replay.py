"""Watching a record."""

import pytest

from cardhall.engine import Record
from cardhall.tui.screens.review.replay import ReplayScreen
from cardhall.tui.widgets.table_widget import TableWidget
from tests.support.apps import app_on
from tests.support.games import walk
from tests.support.loops import in_a_loop
from tests.support.pilot import (
    game_of,
    press,
    text_of,
)
from tests.support.positions import pharao_position, primo_position


@in_a_loop
async def test_a_replay_jumps_and_is_played_on_from_there():
    actions = [str(action) for _, action in walk("primo", 2, 3, "greedy") if action]
    record = Record("primo", 3, ["random", "evil.py:Bot"], actions=list(actions))
    async with app_on(lambda: ReplayScreen(record), opponent="greedy").run_test() as pilot:
        await pilot.pause()
        replay, steps = pilot.app.screen, []
        for key in ("end", "home", "pagedown", "right", "left", "b"):
            await pilot.press(key)
            steps.append(replay.step)
        assert steps == [len(actions), 0, 10, 11, 10, 9]
        await pilot.click(TableWidget, offset=(44, 21))
        assert abs(replay.step - len(actions) / 2) < 6
        await press(pilot, "t")
        game = game_of(pilot)
        assert (game.record.players, game.sitting.assisted) == (["You", "greedy"], True)
        assert game.record.actions[: replay.step] == actions[: replay.step]
        assert record.actions == actions


@pytest.mark.parametrize(
    ("start", "told"),
    [
        (primo_position(), "Your pile, from the top: 1○ 11●"),
        (pharao_position(), "The deck, from the top: 8 3 4 1 1 2 6 6"),
    ],
)
@in_a_loop
async def test_with_open_cards_the_log_tells_those_face_down(start, told):
    record = Record(start["game"], 0, list("abc")[: len(start["hands"])], start=start)
    async with app_on(lambda: ReplayScreen(record, you=0)).run_test() as pilot:
        await press(pilot, "l")
        assert "from the top" not in text_of(pilot)
        await press(pilot, "l c l")
        assert told in text_of(pilot)
