"""Paints the overseer's track: where he stands, what its fields mean, and how near the end is."""

from rich.cells import cell_len
from textual.geometry import Region

from cardhall.engine.games.pharao.rules import LAST_FIELD
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD, WHITE, Ink, bold, mix
from cardhall.tui.drawing.geometry import spread
from cardhall.tui.drawing.sprites import sprites
from cardhall.tui.drawing.themes import DARK
from cardhall.tui.text.language import _, ngettext

_HERE = bold(DARK, "#fdf6e3")
_TALL = 4


def track_height(table_height: int) -> int:
    """Returns the lines that the track gets on a table of this height."""
    return _TALL if table_height >= 36 else 1


def paint_track(canvas: Canvas, area: Region, view: PharaoView) -> None:
    meanings = _meanings(view)
    if area.height < _TALL:
        _paint_line(canvas, area, view, meanings)
        return
    width = min(9, (area.width - 12) // (LAST_FIELD + 1) - 1)
    lefts = spread(area, [width] * (LAST_FIELD + 1), 1)
    for field, x in enumerate(lefts):
        place = Region(x, area.y + 2, width, 1)
        canvas.text(x, place.y, f"{field:^{width}}", _ink(canvas, place, field, view))
        if field in meanings:
            label = meanings[field]
            middle = min(x + (width - cell_len(label)) // 2, area.right - cell_len(label) - 1)
            canvas.text(
                middle, place.y + 1, label, Ink() if field > view.overseer else canvas.palette.faint
            )
    if not canvas.appearance.lines:
        sprites("pharao/overseer")[0].draw(
            canvas, lefts[view.overseer] + (width - 7) // 2, 2 * area.y
        )
    # The note goes to the side on which the overseer is not.
    note, region = _note(view), Region(lefts[0], area.y + 1, lefts[-1] + width - lefts[0], 1)
    ink = canvas.palette.lit if view.overseer == LAST_FIELD else BOLD
    if view.overseer > LAST_FIELD // 2:
        canvas.text(region.x, region.y, note, ink)
    else:
        canvas.right(region, region.y, note, ink)


def _paint_line(canvas: Canvas, area: Region, view: PharaoView, meanings: dict[int, str]) -> None:
    """Paints the track on one line, with a note on only the next field that changes a rule.

    The note is beside the track, or below it if the area has a second line.
    """
    x = canvas.text(area.x + 1, area.y, _("Overseer"), canvas.palette.faint).right + 1
    coming = min((field for field in meanings if field > view.overseer), default=None)
    note = _note(view)
    if coming is not None and coming < LAST_FIELD:
        note = _("At {field}: {meaning}", field=coming, meaning=meanings[coming])
    beside = cell_len(note) if area.height == 1 else 0
    width = 3 if x + 3 * (LAST_FIELD + 1) + beside < area.right - 1 else 2
    for field in range(LAST_FIELD + 1):
        label = f"[{field}]" if field == view.overseer else f"{field:^{width}}"
        x = canvas.text(x, area.y, label, _ink(canvas, Region(x, area.y, 1, 1), field, view)).right
    canvas.text(
        (x if beside else area.x) + 1,
        area.bottom - 1,
        note,
        canvas.palette.lit if coming is None else Ink(),
    )


def _ink(canvas: Canvas, place: Region, field: int, view: PharaoView) -> Ink:
    if field == view.overseer:
        return _HERE
    ahead, sky = field > view.overseer, canvas.ground_at(place.x, place.y)
    colour = canvas.palette.text if ahead else canvas.palette.muted
    return Ink(colour, mix(sky, WHITE, 0.2 if ahead else 0.06), bold=ahead)


def _meanings(view: PharaoView) -> dict[int, str]:
    """Returns the label of each field on which a rule begins.

    If two rules begin on one field, the one that is added last here is shown.
    """
    found = {view.rules.two_pyramids_from: _("two pyramids")}
    if isinstance(view.rules.three_levels_from, int):
        found[view.rules.three_levels_from] = _("three levels")
    return found | {LAST_FIELD: _("end card")}


def _note(view: PharaoView) -> str:
    """Returns the sentence about how near the end of the game is."""
    if view.outcome:
        return _("The end card has been drawn.")
    if view.overseer == LAST_FIELD:
        return _("End card: 1 in {cards} with each draw", cards=view.deck_size)
    return ngettext(
        "End card after {count} more scoring",
        "End card after {count} more scorings",
        LAST_FIELD - view.overseer,
    )
