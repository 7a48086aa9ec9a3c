"""Draws the playing cards of any game, at any size."""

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
    """The look of one side of a card: its colours, and what is printed on it."""

    label: str
    """The card's number, which is drawn large, or the name that stands under its picture."""
    paper: str = "#fbf5e0"
    """The card's background colour."""
    ink: str = DARK
    """The colour of the label and the sign."""
    sign: str = ""
    """A symbol for the card's colour, so that a player can tell cards apart without seeing it."""
    picture: str = ""
    """The name of the sprite that the card shows, such as "primo/top"."""

    @property
    def text(self) -> str:
        """The label and the sign in one line, for a card that is drawn without pixel art."""
        return f"{self.label} {self.sign}" if self.sign else self.label


FACE_DOWN = Face("", "#2c3f85", WHITE)


def draw_card(canvas: Canvas, area: Region, face: Face, *, lit: bool = False) -> None:
    """Draws a card that fills `area`, and in the pixel style a shadow in the column to its right.

    A `lit` card is highlighted with a golden shadow, or in the line style with a double border.
    """
    if canvas.appearance.lines:
        _draw_framed(canvas, area, face, DOUBLE if lit else SOLID)
        return
    _draw_blank_card(canvas, area, face.paper, mix(GOLD, BLACK, 0.2) if lit else SHADOW)
    if face.picture:
        _draw_picture(canvas, area, face)
    elif face.label:
        _draw_label(canvas, area, face)


def draw_place(canvas: Canvas, area: Region, label: str, ink: Ink) -> None:
    """Draws a dashed outline with a label, to show an empty place where a card could lie."""
    canvas.box(area, DASHED, ink)
    canvas.centre(area.shrink((0, 1, 0, 1)), area.y + area.height // 2, label, ink)


def draw_fan(canvas: Canvas, area: Region, width: int, count: int, back: Face) -> None:
    """Draws `count` face-down cards side by side, overlapping if they would not fit otherwise.

    `width` is the width of one card.
    """
    step = min(width + 1, (area.width - width) // max(1, count - 1))
    left = area.x + (area.width - width - step * (count - 1)) // 2
    for index in range(count):
        draw_card(canvas, Region(left + step * index, area.y, width, area.height), back)


def _draw_blank_card(canvas: Canvas, area: Region, paper: str, shadow: str) -> None:
    x, y, width, height = area.x, 2 * area.y, area.width, 2 * area.height
    canvas.pixels(x + width, y + 1, 1, height - 1, shadow)
    # Blending the corner pixels into the background makes the corners look round.
    for left, top in product((x, area.right - 1), (y, y + height - 1)):
        canvas.pixels(left, top, 1, 1, mix(paper, canvas.ground_at(left, top // 2), 0.6))
    canvas.pixels(x, y + 1, width, height - 2, paper)
    canvas.pixels(x + 1, y, width - 2, height, paper)


def _draw_label(canvas: Canvas, area: Region, face: Face) -> None:
    """Draws a card's label in the largest pixel font that fits, or else as ordinary text."""
    is_small, height = area.height <= 4, 2 * area.height
    room = area.width - (1 if area.width == 7 else 2)  # two digits are six cells wide
    numeral = largest(lettering(face.label), room, height - (3 if is_small else 4))
    if not numeral:
        canvas.centre(area, area.y + (area.height - 1) // 2, face.text, bold(face.ink, face.paper))
        return
    spare = height - numeral.height
    if is_small:
        above, sign_line = spare // 2, area.bottom - 1
    else:
        above, sign_line = (spare + 1) // 2, (area.y + 1 if area.height > 6 else area.y)
    numeral.draw(
        canvas, area.x + max(1, (area.width - numeral.width) // 2), 2 * area.y + above, face.ink
    )
    canvas.text(area.x + 1, sign_line, face.sign, Ink(face.ink, face.paper))


def _draw_picture(canvas: Canvas, area: Region, face: Face) -> None:
    """Draws a card's picture with its name below. If only one of them fits, that one is drawn."""
    name_fits = 0 < cell_len(face.label) <= area.width
    name_line = area.bottom - (2 if area.height > 7 else 1)
    room = 2 * (name_line - area.y) if name_fits else 2 * area.height
    if picture := largest(sprites(face.picture), max(6, area.width - 2), room - 1):
        top = 2 * area.y + (room - picture.height + 1) // 2
        picture.draw(canvas, area.x + (area.width - picture.width) // 2, top)
    if name_fits or not picture:
        canvas.centre(area, name_line, face.label, bold(face.ink, face.paper))


def _draw_framed(canvas: Canvas, area: Region, face: Face, border: str) -> None:
    """Draws a card in the line style. A face with no label, such as a card's back, is shaded."""
    ink = Ink(face.ink, face.paper)
    for y in area.line_range:
        canvas.text(area.x, y, (" " if face.label else "░") * area.width, ink)
    canvas.box(area, border, ink)
    canvas.centre(area, area.y + (area.height - 1) // 2, face.text, bold(face.ink))
