"""The bot lab."""

import re

from cardhall.tournaments.config.merged import Config
from cardhall.tui.screens.play.game import PlayScreen
from tests.support.apps import app_on
from tests.support.loops import in_a_loop
from tests.support.pilot import choose, game_of, settle, text_of


@in_a_loop
async def test_in_the_lab_a_bot_is_changed_duelled_tuned_saved_and_played(plug_in):
    plug_in("sloppy", "Sloppy")
    async with app_on().run_test() as pilot:
        await pilot.press("b", "enter", "end", "enter")
        await settle(pilot)
        await pilot.click("ParameterForm Button")
        assert pilot.app.screen.query_one("#dial0").value == "0.1375"
        await pilot.click("#games")
        await pilot.press("6", "0")
        await pilot.click("#duel")
        await settle(pilot)
        assert re.search(r"sloppy wins [\d.]+% of 60 games", text_of(pilot))
        await pilot.click("#tune")
        await settle(pilot)
        assert "Wins by generation" in text_of(pilot)
        care = float(pilot.app.screen.query_one("#dial0").value)
        assert care > 0.1375
        await pilot.click("#name")
        await pilot.press(*"neat", "enter")
        assert Config().bot("neat").values("primo") == {"care": care}
        await choose(pilot, "#seats", 1)
        await pilot.click("#play")
        await settle(pilot)
        assert isinstance(pilot.app.screen, PlayScreen)
        assert game_of(pilot).record.players == ["You", "neat", "neat"]
