"""Paints the past cups on shelves, with a trophy for a win and else the champion's portrait."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from textual.geometry import Region

from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.cards import draw_place
from cardhall.tui.drawing.colours import BLACK, BOLD, bold, mix
from cardhall.tui.drawing.geometry import centred, spread
from cardhall.tui.drawing.portraits import animals_of, colour_of, draw_portrait
from cardhall.tui.drawing.trophy import draw_trophy
from cardhall.tui.screens.profile.paging import page_of
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, printable

_WOOD = "#8a5a2b"
_WIDTH, _HEIGHT, _PICTURE = 18, 10, 6
"""The width and height of a cup's place on the shelf, and the height of its trophy or portrait."""


def paint_trophies(
    canvas: Canvas, cups: Sequence[tuple[Path, CupPlan | BadInput]], page: int
) -> None:
    area = canvas.area
    across, down = max(1, (area.width - 4) // _WIDTH), max(1, (area.height - 1) // _HEIGHT)
    shown = page_of(canvas, len(cups), across * down, page)
    rows = max(1, -(-len(shown) // across))
    lefts, top = spread(area, [_WIDTH] * across, 0), centred(area, 0, rows * _HEIGHT).y
    for row in range(rows):
        y = top + row * _HEIGHT
        _paint_board(canvas, Region(lefts[0] - 1, y + _PICTURE, across * _WIDTH + 2, 1))
        for number, x in zip(shown[row * across :], lefts, strict=False):
            place = Region(x, y, _WIDTH, _HEIGHT)
            _paint_cup(canvas, place, *cups[number])
            canvas.mark(Spot("cup", (number,)), place, place.crop_size((_WIDTH, _PICTURE)))
    if not cups:
        canvas.centre(
            area, top + _PICTURE - 2, _("Win a cup, and its trophy will stand here."), BOLD
        )


def _paint_board(canvas: Canvas, line: Region) -> None:
    if canvas.appearance.lines:
        canvas.text(line.x, line.y, "═" * line.width, canvas.palette.faint)
    else:
        canvas.fill(line, _WOOD)
        canvas.pixels(line.x, 2 * line.y + 1, line.width, 1, mix(_WOOD, BLACK, 0.35))


def _paint_cup(canvas: Canvas, place: Region, folder: Path, plan: CupPlan | BadInput) -> None:
    palette, y = canvas.palette, place.y + _PICTURE + 1
    region = centred(place.crop_size((_WIDTH, _PICTURE)), 14, _PICTURE)
    canvas.centre(place, y + 2, _day_of(folder), palette.faint)
    if isinstance(plan, NewerFormat):
        draw_place(canvas, region, _("too new"), BOLD)
    elif isinstance(plan, BadInput):
        draw_place(canvas, region, _("damaged"), bold(palette.alert))
    elif not plan.places:
        draw_place(canvas, region, _("unfinished"), BOLD)
    else:
        names, champion = PlayerNames(plan.names, plan.you), plan.places[0]
        animal = animals_of(names)[champion]
        if plan.is_won:
            draw_trophy(canvas, region)
        else:
            draw_portrait(canvas, region.shrink((2, 0, 0, 0)), animal, middle=True)
        ink = palette.lit if plan.is_won else bold(colour_of(animal, palette))
        canvas.centre(place, y, names[champion], ink)
        canvas.centre(place, y + 1, _caption(plan))


def _caption(plan: CupPlan) -> str:
    if plan.is_won_with_help:
        return _("won with help")
    if plan.is_won or plan.owner is None:
        return _("champion")
    return _("your place: {place}", place=plan.places.index(plan.owner) + 1)


def _day_of(folder: Path) -> str:
    """Returns the day on which a cup began, which its folder's name starts with."""
    start = folder.name[: len("2026-01-31")]
    try:
        return _("{day:%Y-%m-%d}", day=date.fromisoformat(start))
    except ValueError:  # the user has renamed the folder
        return printable(start)
