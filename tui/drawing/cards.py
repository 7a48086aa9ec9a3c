"""Drawing cards of any game, at any size."""

from dataclasses import dataclass
from itertools import product

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BLACK, WHITE, Ink, bold, mix
from cardhall.tui.drawing.grid import DASHED, DOUBLE, SHADOW, SOLID
from cardhall.tui.drawing.sprites import largest, lettering, sprites
from cardhall.tui.drawing.themes import DARK, GOLD


@dataclass(frozen=True)
class Face:
    label: str
    """A numeral, which is drawn large, or the name under a picture."""
    paper: str = "#fbf5e0"
    ink: str = DARK
    sign: str = ""
    """Stands in a corner, so that meaning never rests on colour alone."""
    picture: str = ""

    @property
    def text(self) -> str:
        return f"{self.label} {self.sign}" if self.sign else self.label


FACE_DOWN = Face("", "#2c3f85", WHITE)


def draw_card(canvas: Canvas, area: Region, face: Face, *, lit: bool = False) -> None:
    """Its shadow falls into the next column. A lit card's is golden."""
    if canvas.appearance.lines:
        _draw_framed(canvas, area, face, DOUBLE if lit else SOLID)
        return
    x, y, width, height = area.x, 2 * area.y, area.width, 2 * area.height
    canvas.pixels(x + width, y + 1, 1, height - 1, mix(GOLD, BLACK, 0.2) if lit else SHADOW)
    for left, top in product((x, area.right - 1), (y, y + height - 1)):  # round corners
        canvas.pixels(left, top, 1, 1, mix(face.paper, canvas.ground_at(left, top // 2), 0.6))
    canvas.pixels(x, y + 1, width, height - 2, face.paper)
    canvas.pixels(x + 1, y, width - 2, height, face.paper)
    small = area.height <= 4
    if face.picture:
        _draw_picture(canvas, area, face)
    elif numeral := largest(lettering(face.label), width - 2, height - (3 if small else 4)):
        top = y + (height - numeral.height + (not small)) // 2
        numeral.draw(canvas, x + (width - numeral.width) // 2, top, face.ink)
        corner = area.bottom - 1 if small else area.y + (area.height > 6)
        canvas.text(x + 1, corner, face.sign, Ink(face.ink, face.paper))
    elif face.label:
        canvas.centre(area, area.y + (area.height - 1) // 2, face.text, bold(face.ink, face.paper))


def draw_place(canvas: Canvas, area: Region, label: str, ink: Ink) -> None:
    """Where a card could lie."""
    canvas.box(area, DASHED, ink)
    canvas.centre(area.shrink((0, 1, 0, 1)), area.y + area.height // 2, label, ink)


def draw_fan(canvas: Canvas, area: Region, width: int, count: int, back: Face) -> None:
    """A hand of `count` cards from behind."""
    step = min(width + 1, (area.width - width) // max(1, count - 1))
    left = area.x + (area.width - width - step * (count - 1)) // 2
    for index in range(count):
        draw_card(canvas, Region(left + step * index, area.y, width, area.height), back)


def _draw_picture(canvas: Canvas, area: Region, face: Face) -> None:
    """With the name under it, if there is room for both."""
    named = 0 < cell_len(face.label) <= area.width
    line = area.bottom - 1 - (area.height > 7)
    room = 2 * (line - area.y) if named else 2 * area.height
    if picture := largest(sprites(face.picture), max(6, area.width - 2), room - 1):
        top = 2 * area.y + (room - picture.height + 1) // 2
        picture.draw(canvas, area.x + (area.width - picture.width) // 2, top)
    if named or not picture:
        canvas.centre(area, line, face.label, bold(face.ink, face.paper))


def _draw_framed(canvas: Canvas, area: Region, face: Face, border: str) -> None:
    ink = Ink(face.ink, face.paper)
    for y in area.line_range:
        canvas.text(area.x, y, (" " if face.label else "░") * area.width, ink)
    canvas.box(area, border, ink)
    canvas.centre(area, area.y + (area.height - 1) // 2, face.text, bold(face.ink))
