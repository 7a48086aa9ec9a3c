"""Cards that lie on the table as flat tiles: the rungs of a row, or the bricks of a pyramid."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.colours import BLACK, WHITE, Ink, bold, mix
from cardhall.tui.drawing.grid import SOLID


def overhang(height: int) -> int:
    """A tile of two lines is drawn half a line lower, which puts its label in its middle."""
    return int(height == 2)


def draw_tile(canvas: Canvas, area: Region, face: Face, mark: str = "") -> None:
    """`mark` is a sign at its right edge."""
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
        canvas.text(area.right - 1 - (area.width > 8), line, mark, bold(face.ink))


def draw_ghost(canvas: Canvas, area: Region, face: Face, ink: Ink, strength: float = 0.3) -> None:
    """A tile that would be there."""
    if not canvas.appearance.lines:
        glass = mix(canvas.ground_at(area.x, area.y + area.height // 2), face.paper, strength)
        top = 2 * area.y + overhang(area.height)
        canvas.pixels(area.x, top, area.width, 2 * area.height - (area.height > 1), glass)
    line = Region(area.x, area.y + area.height // 2, area.width, 1)
    _draw_outline(canvas, line, ink, "()" if canvas.appearance.lines else "╎╎")
    canvas.centre(area, line.y, face.text, ink)


def draw_chips(canvas: Canvas, x: int, y: int, faces: Sequence[Face], width: int) -> Region:
    """Cards in one line of `width` cells, as widely set as fits. Those beyond it are left out."""
    labels = [face.label + face.sign for face in faces]
    spare = (width - sum(map(cell_len, labels))) // max(1, len(labels))
    pad, gap, left = " " * (spare >= 2), int(spare in (1, 3) or spare > 3), x
    for face, label in zip(faces, labels, strict=True):
        if x + cell_len(label) > left + width:
            break
        x = canvas.text(x, y, f"{pad}{label}{pad}", bold(face.ink, face.paper)).right + gap
    return Region(left, y, x - left, 1)


def _draw_outline(canvas: Canvas, area: Region, ink: Ink, ends: str) -> None:
    if area.height > 2:
        canvas.fill(area, ink.ground)
        canvas.box(area, SOLID, ink)
    else:
        inside = " " * (area.width - 2)
        canvas.text(area.x, area.y + area.height // 2, f"{ends[0]}{inside}{ends[1]}", ink)
