"""The grid of cells, and the art that is drawn on it."""

import pytest
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.portraits import animals_for
from cardhall.tui.drawing.sprites import art
from cardhall.tui.drawing.themes import Appearance
from cardhall.tui.text.names import PlayerNames
from tests.support.canvases import text_on


def test_a_wide_name_keeps_the_grid_and_control_codes_are_defused():
    canvas = Canvas(6, 1, Appearance())
    canvas.text(0, 0, "王王王王")
    canvas.text(1, 0, "ab")
    assert text_on(canvas) == " ab 王"
    assert list(PlayerNames(["a\x1b[2J", "b", "b"], None)) == ["a?[2J", "b 1", "b 2"]


def test_a_cell_holds_two_pixels():
    canvas = Canvas(2, 1, Appearance())
    canvas.pixels(0, 0, 2, 1, "#ff0000")
    canvas.pixels(0, 1, 1, 1, "#0000ff")
    canvas.pixels(1, 1, 1, 1, "#ff0000")
    assert [(each.text, str(each.style)) for each in canvas.line(0)] == [
        ("▄", "not bold not underline #0000ff on #ff0000"),
        (" ", "not bold not underline on #ff0000"),
    ]


def test_only_cells_that_differ_are_changes_and_a_wide_character_is_one_whole():
    before = Canvas(40, 3, Appearance())
    before.text(4, 2, "王")
    after = before.copy()
    after.text(1, 0, "a")
    after.text(30, 0, "b")
    after.text(4, 2, "后")
    assert list(after.changes(before)) == [
        Region(1, 0, 1, 1),
        Region(30, 0, 1, 1),
        Region(4, 2, 2, 1),
    ]


@pytest.mark.parametrize("file", ["hall", "pharao", "portraits", "primo"])
def test_every_picture_is_a_rectangle_in_its_own_colours(file):
    for name, picture in art(file).items():
        for grid in art(file)[picture.get("shape", name)]["grids"]:
            assert len(set(map(len, grid.split()))) == 1
            assert set("".join(grid.split())) <= {".", *picture["colours"]}


def test_no_two_seats_share_a_portrait_and_a_bot_keeps_its_own():
    assert len(set(animals_for(("easy",) * 6))) == 6
    assert animals_for(("Ada", "master"))[1] == animals_for(("master", "easy", "easy"))[0]
