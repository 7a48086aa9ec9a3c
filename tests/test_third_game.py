"""A game that is written by the recipe, and with no optional ability, works everywhere.

`make test` runs this on the compiled build, and `make test-pure` on the other.
"""

import pytest

from cardhall.tui.games import PRESENTERS
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import click, game_of, play_to_the_end, press, settle, text_of

pytestmark = pytest.mark.usefixtures("third_game")


@pytest.mark.parametrize("bot", ["lookahead", "ismcts", "random"])
def test_a_duel(cardhall, tmp_path, bot):
    effort = "--set ismcts.simulations=5" if bot == "ismcts" else ""
    duel = cardhall(
        f"duel tricks {bot} greedy --deals 1 --workers 1 --json {effort} --out", tmp_path
    )
    assert (duel["games"], duel["faults"]) == (2, 0)
    assert cardhall("replay --check --json", tmp_path / "games.jsonl") == {"games": 2}


def test_master_says_that_it_cannot_play_it(cardhall):
    assert "no network" in cardhall("duel tricks master greedy", status=2).stderr


@pytest.mark.slow
@in_a_loop
async def test_a_game_on_screen_from_its_tile_with_a_hint():
    async with app_on(coach="master").run_test() as pilot:
        await pilot.click("#play-tricks")
        await settle(pilot)
        await pilot.click("#start")
        await settle(pilot)
        await press(pilot, "r h")
        assert "Hint: play" in text_of(pilot)
        await play_to_the_end(pilot, click)
        assert sum(game_of(pilot).record.outcome.scores) == 30


@in_a_loop
async def test_three_tiles_fit_whole_at_80x24():
    async with app_on().run_test() as pilot:
        await pilot.pause()
        tiles = list(pilot.app.screen.query(".game"))
        assert [pilot.app.screen.region.contains_region(tile.region) for tile in tiles] == [
            True
        ] * 3
        for tile in tiles:
            assert all(tile.content_region.contains_region(b.region) for b in tile.query("Button"))
        assert all(each.tagline[-7:] in text_of(pilot) for each in PRESENTERS.values())
