"""Every screen at two sizes. After `make snapshots`, look at each picture that changed."""

import shutil
from functools import partial

import pytest

from tests.support.apps import SIZES, app_on
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import settle, text_of
from tests.support.scenes import SCENES, UPRIGHT_SCENES, perform


@pytest.fixture(autouse=True)
def still(home, monkeypatch):
    shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / "2026-01-31-200000-primo")
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")


def _case(scene, size):
    marks = [] if size == SIZES[0] else pytest.mark.slow
    return pytest.param(scene, size, id="{}-{}x{}".format(scene, *size), marks=marks)


@pytest.mark.parametrize(
    ("scene", "size"), [_case(each, size) for each in SCENES for size in SIZES]
)
def test_screen(snap_compare, scene, size):
    make_app, steps = SCENES[scene]
    assert snap_compare(make_app(), terminal_size=size, run_before=partial(perform, steps=steps))


@pytest.mark.slow
@pytest.mark.parametrize("scene", UPRIGHT_SCENES)
def test_upright(snap_compare, scene):
    make_app, steps = UPRIGHT_SCENES[scene]
    assert snap_compare(
        make_app(), terminal_size=(48, 36), run_before=partial(perform, steps=steps)
    )


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
@in_a_loop
async def test_every_screen_says_when_it_is_too_small(scene):
    make_app, steps = SCENES[scene]
    async with make_app().run_test() as pilot:
        await perform(pilot, steps)
        for size in ((1, 1), (30, 8), (60, 18)):
            await pilot.resize_terminal(*size)
            await settle(pilot)
        assert "too small: 60 by 18" in text_of(pilot)


def test_too_small(snap_compare):
    assert snap_compare(app_on(), terminal_size=(60, 18))
