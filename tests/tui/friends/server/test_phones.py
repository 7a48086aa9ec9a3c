"""Guests on Chromium's emulation of a phone."""

from random import Random

import pytest

from cardhall.ai.bots.simple import Greedy
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.friends.server.terminal import Farewell
from cardhall.tui.screens.friends.results import HostedResult
from tests.support.browsers import Phone, needs_chromium, phone
from tests.support.guests import cell_of, hosting, play_on
from tests.support.loops import in_a_loop
from tests.support.rooms import room_for, start
from tests.support.terminals import eventually

pytestmark = [pytest.mark.slow, needs_chromium]


async def sit_down(party, page):
    """Seats a guest among the bots, and deals so that they start."""
    ben = Phone(party, page)
    await ben.arrive()
    await ben.join("Ben")
    party.room.seated = party.room.seated[:0:-1]
    start(party.room, deal=7)
    await ben.is_asked()
    widget, top_bar = ben.table.table_widget, 2 if is_upright(ben.app.size.width) else 1
    await eventually(
        lambda: widget.region.y == top_bar and widget.canvas.area.size == widget.region.size
    )
    return ben


async def resize(ben, width, height):
    before = ben.app.size
    await ben.page.set_viewport_size({"width": width, "height": height})
    await eventually(lambda: ben.table.outer_size == ben.app.size != before)


@pytest.mark.parametrize(("game", "size"), [("primo", (390, 844)), ("pharao", (360, 640))])
@in_a_loop
async def test_a_whole_game_by_touch_alone(game, size, tmp_path):
    async with phone(*size) as page, hosting(room_for(game, ["greedy"] * 2)) as party:
        ben = await sit_down(party, page)
        await play_on([ben], lambda: len(party.game.steps) > 40)
        await page.screenshot(path=tmp_path / "table.png")
        await play_on([ben], lambda: party.game.state.outcome)
        await eventually(lambda: isinstance(ben.app.screen, HostedResult))
        assert await page.evaluate("document.activeElement.inputMode") == "none"  # so no keyboard


@pytest.mark.parametrize("ratio", [1, 3])
@in_a_loop
async def test_the_table_fills_the_window_and_loses_nothing_when_the_phone_turns(ratio, tmp_path):
    async with phone(844, 390, ratio) as page, hosting(room_for("primo", ["greedy"])) as party:
        ben = await sit_down(party, page)
        app = ben.app
        await page.keyboard.press("x")
        for width, height in ((360, 640), (390, 844), (390, 760), (844, 390), (844, 340)):
            await resize(ben, width, height)
            box = await page.locator(".xterm-screen").bounding_box()
            cell = await ben.cell_size()
            assert 0 <= width - box["width"] < cell[0] and 0 <= height - box["height"] < cell[1]
            font = int(await page.locator(".xterm").get_attribute("data-font-size"))
            assert font >= (11 if height > 340 else 10)
            assert not ben.table.query_one("TooSmall").display
            await page.screenshot(path=tmp_path / f"{width}x{height}.png")
        assert ben.app is app
        assert "Whole hand" in [choice.label for choice in ben.table.choices()]


@in_a_loop
async def test_a_composed_name_comes_once_and_the_keyboard_does_not_hide_its_field():
    async with phone(844, 390) as page, hosting(room_for()) as party:
        ben = Phone(party, page)
        await ben.arrive()
        size, devtools = ben.app.size, await page.context.new_cdp_session(page)
        await page.set_viewport_size({"width": 844, "height": 170})
        field = await page.get_by_placeholder("Your name").bounding_box()
        assert 0 <= field["y"] <= 170 - field["height"]
        for text in ("J", "Jö", "Jörg"):
            selection = dict.fromkeys(("selectionStart", "selectionEnd"), len(text))
            await devtools.send("Input.imeSetComposition", {"text": text, **selection})
        await devtools.send("Input.insertText", {"text": "Jörg"})
        assert ben.app.size == size
        await page.get_by_role("button", name="Join").tap()
        await eventually(lambda: ben.member.name == "Jörg")


@in_a_loop
async def test_a_card_is_dragged_a_swipe_scrolls_and_a_lost_connection_mends_itself():
    async with phone(390, 844) as page, hosting(room_for("primo", ["greedy"])) as party:
        ben = await sit_down(party, page)
        with ben.app._context():
            action = Greedy().choose(ben.table.view, Random(0))
            cells = [cell_of(ben.table, each) for each in ben.table.controls.gestures(action)]
        await ben.swipe(*cells)
        await eventually(lambda: party.game.record.actions == [str(action)])

        await page.keyboard.press("r")
        await eventually(lambda: (found := ben.app.screen.query("#page")) and found[0].max_scroll_y)
        await ben.swipe((20, 30), (20, 10))
        await eventually(lambda: ben.app.screen.query_one("#page").scroll_y >= 16)

        app = ben.app
        app._terminal.hang_up(Farewell.LOST)  # as when a locked phone stops answering
        await eventually(lambda: ben.app is not app)
        await ben.is_asked()


@in_a_loop
async def test_a_browser_that_cannot_run_the_page_says_so():
    async with phone(390, 844) as page, hosting(room_for()) as party:
        await page.add_init_script("delete HTMLDialogElement.prototype.showModal")
        await page.goto(party.link)
        await page.get_by_text("This browser cannot show the table.").wait_for()
        assert party.apps == {}
