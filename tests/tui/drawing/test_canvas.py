"""The grid of cells."""

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.themes import PALETTES
from cardhall.tui.text.names import PlayerNames


def test_a_wide_name_keeps_the_grid_and_control_codes_are_defused():
    canvas = Canvas(6, 1, PALETTES["dark"], PALETTES["dark"].felt)
    canvas.text(0, 0, "王王王王")
    canvas.text(1, 0, "ab")
    assert "".join(segment.text for segment in canvas.line(0)) == " ab 王"
    assert list(PlayerNames(["a\x1b[2J", "b", "b"], None)) == ["a?[2J", "b 1", "b 2"]
