"""A bot's reasons, on screen."""

import networkx as nx

from tests.support.apps import dealt_table
from tests.support.loops import in_a_loop
from tests.support.pilot import press, settle, text_of
from tests.support.scenes import replay_of


@in_a_loop
async def test_details_is_one_step_from_a_replay_and_exports_its_graph(home):
    async with replay_of("primo-standard").run_test() as pilot:
        await settle(pilot)
        await press(pilot, "d e")
        assert "Details of the search" in text_of(pilot)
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
        assert advice.startswith(f"The coach's advice: {hint} That sheds 5 cards")
        assert reasons.startswith("Another line: ")
        assert "Details" not in text_of(pilot)
