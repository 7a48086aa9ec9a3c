"""A bot's reasons, on screen."""

import networkx as nx

from tests.support.apps import dealt_table
from tests.support.loops import in_a_loop
from tests.support.pilot import game_of, press, settle, text_of


@in_a_loop
async def test_why_makes_a_game_assisted_and_asks_before_it_shows_another_seats_move(home):
    async with dealt_table("primo", ["greedy"]).run_test() as pilot:
        for key in ("p", "w", "d", "e", "b"):
            await settle(pilot)
            await pilot.press(key)
        await pilot.pause()
        assert "another player's cards" in text_of(pilot)
        assert "by greedy" not in text_of(pilot)
        assert game_of(pilot).sitting.assisted
        await pilot.click("#answer-True")
        await settle(pilot)
        assert "by greedy: a second opinion" in text_of(pilot)
    [export] = (home / "graphs").iterdir()
    assert len(nx.read_graphml(export)) > 1


@in_a_loop
async def test_why_explains_the_line_that_the_hint_shows():
    async with dealt_table("primo", ["easy"] * 3, deal=3, coach="master").run_test() as pilot:
        await settle(pilot)
        await press(pilot, "h")
        hint = pilot.app.screen.news.text.removeprefix("Hint: ")
        await press(pilot, "w")
        advice, reasons = (
            pilot.app.screen.query_one(each).content for each in ("#advice", "#reasons")
        )
        assert advice == f"The coach's advice: {hint}"
        assert reasons.startswith("That sheds 5 cards")
