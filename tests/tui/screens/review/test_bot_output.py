"""What a bot thought and printed, on screen."""

from cardhall.ai.toolkit import play_game
from cardhall.tui.screens.review.replay import ReplayScreen
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import press, settle, text_of
from tests.support.scenes import forfeit_replay

ANALYSE = """
    def analyse(self, view, rng):
        return {"end": 0.125} if not view.events else 1 / 0
"""


@in_a_loop
async def test_a_replay_shows_prints_beside_the_traceback():
    async with forfeit_replay().run_test(size=(140, 45)) as pilot:
        await settle(pilot)
        await press(pilot, "o m")
        shown = text_of(pilot)
        assert all(each in shown for each in ("[bold] 0 actions", "IndexError", "bots debug"))
        assert pilot.app.clipboard == "cardhall bots debug league --id t0.1-d0-r0"


@in_a_loop
async def test_details_shows_the_values_of_the_bot_that_played(own_bot):
    with (own_bot("it") / "bot.py").open("a") as file:
        file.write(ANALYSE)
    record = play_game("primo", ["greedy", "greedy"], 1)
    record.players[0] = "it"
    async with app_on(lambda: ReplayScreen(record)).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "d")
        assert all(each in text_of(pilot) for each in ("as it sees it", "+0.125"))
        await pilot.press("n")
        await settle(pilot)
        assert "ZeroDivisionError" in text_of(pilot)
