"""Draws a knock-out, from its groups through each round to the champion."""

from collections.abc import Sequence

from textual.geometry import Offset, Region, Size

from cardhall.tournaments.results.report import Report, StageReport
from cardhall.tui.drawing.bracket import Slot, TieBox, draw_bracket, draw_champion
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.sheet import draw_lines, wrapped
from cardhall.tui.reports.badges import Badge, badges_of, shortened
from cardhall.tui.reports.findings import tell_tie_breaks
from cardhall.tui.text.language import _, tell

_NARROWEST_BOX, _WIDEST_BOX = 18, 36
_TROPHY, _LEAST_HEIGHT = 12, 9


def paint_bracket(report: Report, canvas: Canvas, scroll: Offset) -> Size:
    badges, (groups, *rounds) = badges_of(report.plan, canvas.palette), report.columns()
    # A portrait that is drawn in letters is not worth a second line.
    if canvas.appearance.lines:
        badges = [badge._replace(animal="") for badge in badges]
    # Seeding can send a group's best anywhere, so every group links to every box of round one.
    everywhere = [line for stage in rounds[0] for line in stage.lines]
    columns = [[_box(badges, stage, everywhere) for stage in groups]]
    columns += [[_box(badges, stage, stage.lines) for stage in stages] for stages in rounds]

    room, count = canvas.area.width - _TROPHY - 4, len(columns)
    gap = 7 if room >= 32 * count else 3
    width = count * max(_NARROWEST_BOX + gap, min(_WIDEST_BOX + gap, (room + gap) // count)) - gap
    tallest = max(sum(len(box.slots) + 2 for box in column) for column in columns)
    tie_breaks = [tie_break for stage in report.stages for tie_break in stage.tie_breaks]
    notes = wrapped(tell_tie_breaks(tie_breaks), canvas.area.width)
    height = max(tallest, canvas.area.height - len(notes), _LEAST_HEIGHT)
    left = 0 if canvas.appearance.lines else max(0, room - width) // 2
    area = Region(left - scroll.x, -scroll.y, width, height)
    final = draw_bracket(canvas, area, columns, gap)
    champion = shortened(badges, _TROPHY)[report.standings[0].entrant] if report.champion else None
    draw_champion(canvas, final, _TROPHY, Slot(*champion) if champion else None)
    draw_lines(canvas, area.bottom, notes)
    return Size(left + width + 4 + _TROPHY, height + len(notes))


def _box(badges: Sequence[Badge], stage: StageReport, lines: Sequence[int]) -> TieBox:
    slots = [
        Slot(_("Still open"))
        if placing.entrant is None
        else Slot(
            *badges[placing.entrant],
            score="" if placing.win_share is None else f"{placing.win_share:.0%}",
            through=placing.advances if stage.is_decided else None,
        )
        for placing in stage.placings
    ]
    under_way = not stage.is_decided and any(slot.score for slot in slots)
    return TieBox(tell(stage.name), slots, lines, lit=under_way)
