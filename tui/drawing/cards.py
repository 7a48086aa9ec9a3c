"""Drawing cards of any game, at any size."""

from dataclasses import dataclass

from rich.style import Style
from textual.geometry import Region

from cardhall.tui.drawing.canvas import BOLD, DASHED, PLAIN, Canvas
from cardhall.tui.text.language import _

BACK = Style.parse("#e9b8b0 on #8e2a2a")


@dataclass(frozen=True)
class Face:
    label: str
    ink: Style
    caption: str = ""
    """Shown under the label, on a card that has the room."""


def draw_card(canvas: Canvas, area: Region, face: Face, border: str = PLAIN) -> None:
    canvas.fill(area, face.ink)
    canvas.box(area, border, face.ink)
    inner = area.shrink((1, 1, 1, 1))
    middle = area.y + area.height // 2
    canvas.centre(inner, middle, face.label, face.ink + BOLD)
    if area.height >= 5 and len(face.caption) <= inner.width:
        canvas.centre(inner, middle + 1, face.caption, face.ink)
    if area.height >= 7 and not face.caption:
        canvas.text(inner.x, inner.y, face.label, face.ink)
        canvas.text(inner.right - len(face.label), inner.bottom - 1, face.label, face.ink)


def draw_back(canvas: Canvas, area: Region, count: int, border: str = PLAIN) -> None:
    """A face-down pile of `count` cards."""
    if not count:
        draw_outline(canvas, area, _("empty"))
        return
    canvas.fill(area, BACK, "░" if area.height > 3 else " ")
    canvas.box(area, border, BACK)
    canvas.centre(area, area.y + area.height // 2, f" {count} ", Style(color="#ffffff", bold=True))


def draw_closed_hand(canvas: Canvas, area: Region, width: int, count: int) -> None:
    step = min(width + 1, (area.width - width) // max(1, count - 1))
    left = area.x + (area.width - width - step * (count - 1)) // 2
    for index in range(count):
        place = Region(left + step * index, area.y + 1, width, area.height - 1)
        canvas.fill(place, BACK, "░")
        canvas.box(place, PLAIN, BACK)


def draw_outline(canvas: Canvas, area: Region, label: str = "", *, lit: bool = False) -> None:
    """A place where a card could lie."""
    style = canvas.palette.lit if lit else canvas.palette.faint
    canvas.box(area, DASHED, style)
    canvas.centre(area.shrink((0, 1, 0, 1)), area.y + area.height // 2, label, style)
