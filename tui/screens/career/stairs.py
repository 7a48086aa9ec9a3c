"""Paints the rivals on a staircase, with the strongest on the highest step."""

from textual.geometry import Region

from cardhall.tui.career.ladder import Ladder, Rung
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.colours import BLACK, WHITE, Ink, bold, mix
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.portraits import draw_portrait
from cardhall.tui.drawing.sprites import art
from cardhall.tui.drawing.themes import DARK, GOLD
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable

_STONE = "#55606e"
_NARROWEST, _WIDEST = 10, 22
_LOWEST = 3
"""The height of the lowest step, which has a line each for a name, a rating and a mark."""


def paint_stairs(canvas: Canvas, area: Region, ladder: Ladder, chosen: int) -> None:
    """Paints each rival on a step. If not all fit, it paints those around the chosen one."""
    canvas.fill(area, canvas.palette.felt)
    count = min(len(ladder.rungs), area.width // (_NARROWEST + 1))
    first = max(0, min(chosen - count // 2, len(ladder.rungs) - count))
    width = min(_WIDEST, area.width // max(1, count) - 1)
    portrait = 6 if area.height >= 16 and width >= 14 else 4
    top_margin = 1 if area.height >= 16 else 0
    rise = area.height - portrait - _LOWEST - top_margin
    for place, x in enumerate(spread(area, [width] * count, 1)):
        number = first + place
        height = _LOWEST + round(rise * number / max(1, len(ladder.rungs) - 1))
        step = Region(x, area.bottom - height, width, height)
        rung = ladder.rungs[number]
        above = Region(x, step.y - portrait, width, portrait)
        draw_portrait(canvas, above, rung.rival.portrait, middle=True)
        _paint_step(canvas, step, rung, ladder, chosen=number == chosen)
        canvas.mark(Spot("rung", (number,)), step.union(above), Region(x, step.y, width, 1))
    _paint_more(canvas, area, range(first, first + count), len(ladder.rungs))


def _paint_more(canvas: Canvas, area: Region, shown: range, total: int) -> None:
    """Paints clickable signs for the rivals that are out of view to the left and to the right.

    Both signs go above the lowest step, where there is space.
    """
    x = area.x + 1
    for hidden, nearest, text in (
        (shown.start, shown.start - 1, _("◂ {count} more", count=shown.start)),
        (total - shown.stop, shown.stop, _("{count} more ▸", count=total - shown.stop)),
    ):
        if hidden:
            sign = canvas.text(x, area.y, text, canvas.palette.lit)
            canvas.catch(Spot("rung", (nearest,)), sign)
            x = sign.right + 3


def _paint_step(canvas: Canvas, step: Region, rung: Rung, ladder: Ladder, *, chosen: bool) -> None:
    beaten = ladder.record_against(rung.name)[0] > 0
    own = mix(art("portraits")[rung.rival.portrait]["colour"], BLACK, 0.55)
    stone, ink = (GOLD, DARK) if chosen else (own if beaten else _STONE, WHITE)
    canvas.fill(step, stone)
    canvas.fill(step._replace(x=step.right - 1, width=1), mix(stone, BLACK, 0.25))
    name = printable(rung.name)
    canvas.centre(
        step, step.y, f"▸{name}◂" if chosen and canvas.appearance.lines else name, bold(ink)
    )
    canvas.centre(
        step, step.y + 1, str(rung.strength.rating) if rung.strength else _("unrated"), Ink(ink)
    )
    mark = _("★ beaten") if beaten else _("next") if rung == ladder.next_rung() else ""
    canvas.centre(step, step.y + 2, mark, bold(DARK if chosen else GOLD))
