"""A bot's reasons, on screen."""

import networkx as nx

from tests.support.apps import dealt_table
from tests.support.loops import in_a_loop
from tests.support.pilot import game_of, settle, text_of


@in_a_loop
async def test_why_shows_another_seats_move_only_for_the_assisted_mark(home):
    async with dealt_table("primo", ["greedy"]).run_test() as pilot:
        for key in ("p", "w", "e", "b"):
            await settle(pilot)
            await pilot.press(key)
        await pilot.pause()
        assert ("another player's cards" in text_of(pilot), game_of(pilot).assisted) == (
            True,
            False,
        )
        await pilot.click("#answer-True")
        await settle(pilot)
        assert ("from greedy's seat" in text_of(pilot), game_of(pilot).assisted) == (True, True)
    [export] = (home / "graphs").iterdir()
    assert len(nx.read_graphml(export)) > 1
