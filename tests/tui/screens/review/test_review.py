"""The review of a game, and trying a mistake again."""

from cardhall.tui.drawing.canvas import Spot
from tests.support.loops import in_a_loop
from tests.support.pilot import click, press, settle, text_of
from tests.support.scenes import review, sample_record


@in_a_loop
async def test_a_blunder_is_named_and_can_be_put_right():
    async with review().run_test() as pilot:
        await settle(pilot)
        assert "Turn 1 · Blunder" in text_of(pilot)
        await press(pilot, "t p")
        assert "That is what was played in the game." in text_of(pilot)
        await press(pilot, "t 2 1")
        assert pilot.app.screen.ending.solved
        await press(pilot, "b p")
        assert "greedy's winning chances" in text_of(pilot)


@in_a_loop
async def test_a_click_on_the_chart_and_the_arrows_choose_a_turn():
    async with review(sample_record("pharao-standard")).run_test() as pilot:
        await settle(pilot)
        assert "Luck" in text_of(pilot)
        await click(pilot, Spot("turn", (2,)))
        assert "Turn 3 ·" in text_of(pilot)
        await press(pilot, "left")
        assert "Turn 2 ·" in text_of(pilot)


@in_a_loop
async def test_a_review_is_made_once_and_kept(monkeypatch):
    shown = []
    for _ in range(2):
        async with review().run_test() as pilot:
            await settle(pilot)
            shown.append(text_of(pilot))
        monkeypatch.setattr("cardhall.tui.screens.reviewer.Coach", None)
    assert shown[0] == shown[1]
    assert 'You made 1 mistake. 1 went against the idea "Plan the whole turn".' in shown[0]


@in_a_loop
async def test_the_position_and_the_ideas_page_are_one_key_away():
    async with review().run_test() as pilot:
        await settle(pilot)
        await press(pilot, "s")
        assert all(each in text_of(pilot) for each in ("What was played", "What was better"))
        await press(pilot, "g")
        assert "Before you lay a card" in text_of(pilot)
