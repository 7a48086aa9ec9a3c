"""Draws cards in compact forms, as they appear in a row of Primo or in a pyramid."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import BLACK, WHITE, Ink, bold, mix
from cardhall.tui.drawing.grid import SOLID


def overhang(height: int) -> int:
    """Returns how many pixels a tile of `height` lines is shifted down, which is 0 or 1.

    A tile of two lines has no middle line for its label. Shifting the tile by half a line centres
    the label, and makes the tile reach into the line below.
    """
    return 1 if height == 2 else 0


def draw_tile(canvas: Canvas, area: Region, face: Face, mark: str = "") -> None:
    """Draws a card as a flat tile with its label in the middle, and `mark` at its right edge."""
    line = area.y + area.height // 2
    if canvas.appearance.lines:
        _draw_outline(canvas, area, Ink(face.ink, face.paper), "[]")
    else:
        top, height = 2 * area.y + overhang(area.height), 2 * area.height
        canvas.pixels(area.x, top, area.width, height, face.paper)
        if area.height > 1:
            canvas.pixels(area.x, top, area.width, 1, mix(face.paper, WHITE, 0.22))
            canvas.pixels(area.x, top + height - 1, area.width, 1, mix(face.paper, BLACK, 0.28))
    canvas.centre(area, line, face.text, bold(face.ink))
    if mark:
        margin = 1 if area.width > 8 else 0
        canvas.text(area.right - 1 - margin, line, mark, bold(face.ink))


def draw_ghost(canvas: Canvas, area: Region, face: Face, ink: Ink, strength: float = 0.3) -> None:
    """Draws a translucent tile, as a preview of where a card would go.

    `strength` is the tile's opacity, from 0 to 1.
    """
    if not canvas.appearance.lines:
        colour = mix(canvas.ground_at(area.x, area.y + area.height // 2), face.paper, strength)
        top = 2 * area.y + overhang(area.height)
        gap_below = 1 if area.height > 1 else 0
        canvas.pixels(area.x, top, area.width, 2 * area.height - gap_below, colour)
    line = Region(area.x, area.y + area.height // 2, area.width, 1)
    _draw_outline(canvas, line, ink, "()" if canvas.appearance.lines else "╎╎")
    canvas.centre(area, line.y, face.text, ink)


def draw_chips(canvas: Canvas, x: int, y: int, faces: Sequence[Face], width: int) -> Region:
    """Draws cards as small coloured labels in one line, and returns the region that they take.

    The labels get padding and gaps if `width` allows that. Cards that do not fit are left out.
    """
    labels = [face.label + face.sign for face in faces]
    spare_per_card = (width - sum(map(cell_len, labels))) // max(1, len(labels))
    # The padding takes two cells for each card, and the gap takes one more.
    pad = " " if spare_per_card >= 2 else ""
    gap = 1 if spare_per_card > 2 * len(pad) else 0
    left = x
    for face, label in zip(faces, labels, strict=True):
        if x + cell_len(label) > left + width:
            break
        x = canvas.text(x, y, f"{pad}{label}{pad}", bold(face.ink, face.paper)).right + gap
    return Region(left, y, x - left, 1)


def _draw_outline(canvas: Canvas, area: Region, ink: Ink, ends: str) -> None:
    """Draws a box around a tile, or if it is too flat for that, the two characters of `ends`."""
    if area.height > 2:
        canvas.fill(area, ink.ground)
        canvas.box(area, SOLID, ink)
    else:
        inside = " " * (area.width - 2)
        canvas.text(area.x, area.y + area.height // 2, f"{ends[0]}{inside}{ends[1]}", ink)
