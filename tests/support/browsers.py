"""Debian's Chromium as a guest, with a mouse or as a phone."""

import shutil
from contextlib import asynccontextmanager
from random import Random

import pytest
from playwright.async_api import async_playwright

from cardhall.tui.drawing.canvas import Spot
from tests.support.guests import Player, make_a_move
from tests.support.pilot import gestures
from tests.support.terminals import eventually

needs_chromium = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Debian's chromium")


@asynccontextmanager
async def chromium(ratio=1, **context):
    """Yields a page, and fails afterwards if one of its scripts has failed."""
    flags = ["--disable-background-networking", f"--force-device-scale-factor={ratio}"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=flags
        )
        page, errors = await browser.new_page(device_scale_factor=ratio, **context), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


def phone(width, height, ratio=1):
    viewport = {"width": width, "height": height}
    return chromium(ratio, viewport=viewport, is_mobile=True, has_touch=True)


class Browser(Player):
    def __init__(self, party, page):
        self.party, self.page = party, page

    async def arrive(self, link=None):
        await self.page.goto(link or self.party.link)
        await self.page.get_by_text("has invited you").wait_for()
        [self.token] = self.party.apps

    async def join(self, name):
        await self.page.get_by_placeholder("Your name").fill(name)
        await self.page.keyboard.press("Enter")
        await eventually(lambda: self.member.name == name)
        await self.page.locator("#naming").wait_for(state="hidden")

    async def cell_size(self):
        box = await self.page.locator(".xterm-screen").bounding_box()
        return box["width"] / self.app.size.width, box["height"] / self.app.size.height

    async def pixel_of(self, x, y):
        box = await self.page.locator(".xterm-screen").bounding_box()
        size = self.app.size
        return box["x"] + x / size.width * box["width"], box["y"] + y / size.height * box["height"]

    async def point_at(self, cell):
        await self.page.mouse.move(*await self.pixel_of(cell[0] + 0.5, cell[1] + 0.5), steps=2)

    async def click(self, cell):
        await self.point_at(cell)
        await self.page.mouse.down()
        await self.page.mouse.up()


class Phone(Browser):
    def __init__(self, party, page):
        super().__init__(party, page)
        self._rng = Random(0)

    async def click(self, cell):
        """Taps up to 10 px beside the centre of what is at a cell, which must be 32 px or more."""
        widget = self.table.table_widget
        spot = widget.canvas.spot_at(cell[0], cell[1] - widget.region.y)
        area = next(area for area, each in widget.canvas._click_areas if each == spot)
        width, height = await self.cell_size()
        assert min(area.width * width, area.height * height) >= 32, spot
        x, y = await self.pixel_of(*area.translate(widget.region.offset).center)
        await self.page.touchscreen.tap(*(at + self._rng.uniform(-10, 10) for at in (x, y)))

    async def move(self):
        with self.app._context():
            await make_a_move(self.table, self.click, _gestures_of_a_finger)

    async def swipe(self, start, end):
        """Moves a finger from one cell to another."""
        devtools = await self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = [await self.pixel_of(x + 0.5, y + 0.5) for x, y in (start, end)]
        for step in range(9):
            points = [{"x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8}]
            touch = {"type": "touchMove" if step else "touchStart", "touchPoints": points}
            await devtools.send("Input.dispatchTouchEvent", touch)
        await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def _gestures_of_a_finger(action, controls, on_screen):
    """A brick is too small for a finger, so its move is taken from the tiles that offer moves."""
    for spot in gestures(action, controls, on_screen):
        if spot.kind != "stone":
            yield spot
            continue
        while not (
            tiles := [tile for tile, move in controls.shown_moves() if move.action == action]
        ):
            yield Spot("choice", id="other-way")
        yield tiles[0].spot
