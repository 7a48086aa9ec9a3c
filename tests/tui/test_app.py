"""What holds for the whole app: its start, the window's size, and ASCII."""

import os
import subprocess
import sys

import pytest
from textual.geometry import Size

from cardhall.tui.widgets.frame import Title
from tests.support.apps import table_at
from tests.support.loops import in_a_loop
from tests.support.paths import CARDHALL
from tests.support.pilot import settle, text_of
from tests.support.positions import CROWDED_PHARAO, CROWDED_PRIMO


def test_a_bad_config_is_refused_before_the_app_draws_anything(home):
    (home / "config.toml").write_text('[display]\nopponent = "nobody"')
    outer, inner = os.openpty()
    done = subprocess.run([CARDHALL], stdin=inner, capture_output=True, text=True, timeout=60)
    os.close(outer)
    os.close(inner)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: ")
    assert "Unknown bot 'nobody'" in done.stderr


def test_the_first_screen_waits_for_no_heavy_library():
    code = "import sys; from cardhall.tui.cli.app import *; load_config(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "textual" in loaded
    assert not {"networkx", "numpy", "jinja2", "aiohttp", "asyncssh", "distributed"} & set(loaded)


@in_a_loop
async def test_the_table_follows_a_resize_and_says_when_it_is_too_small():
    async with table_at(CROWDED_PRIMO).run_test() as pilot:
        for size, small in (((79, 24), True), ((80, 23), True), ((8, 3), None), ((150, 50), False)):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            assert small in (None, f"too small: {size[0]} by {size[1]}" in text_of(pilot))
        assert "Nothing has happened yet." in text_of(pilot)


@pytest.mark.slow
@pytest.mark.parametrize("position", [CROWDED_PRIMO, CROWDED_PHARAO], ids=["primo", "pharao"])
@in_a_loop
async def test_ascii_only(position):
    async with table_at(position, ascii=True).run_test(size=(140, 45)) as pilot:
        for key in ("1", "right", "l", "escape", "r", "escape", "q", "t"):
            await pilot.press(key)
            await settle(pilot)
            assert {char for char in text_of(pilot) if not char.isascii()} == set()


@pytest.mark.parametrize(
    ("width", "shown"),
    [
        (25, "Primo · assisted · deal 7"),
        (24, "assisted · deal 7"),
        (16, "assisted"),
        (7, "Primo"),
    ],
)
def test_a_title_does_without_whole_parts(monkeypatch, width, shown):
    monkeypatch.setattr(Title, "size", Size(width, 1))
    title = Title()
    title.set_reactive(Title.text, "Primo · assisted · deal 7")
    assert title.render().plain == shown
