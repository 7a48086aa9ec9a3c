"""Draws a knock-out, from its groups through each round to the champion."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from textual.geometry import Offset, Region, Size

from cardhall.tournaments.results.report import Report, StageReport
from cardhall.tui.drawing.bracket import Slot, TieBox, draw_bracket, draw_champion
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.sheet import draw_lines, wrapped
from cardhall.tui.reports.badges import Badge, badges_of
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
    notes = wrapped(_notes(report), canvas.area.width)
    height = max(tallest, canvas.area.height - len(notes), _LEAST_HEIGHT)
    left = 0 if canvas.appearance.lines else max(0, room - width) // 2
    area = Region(left - scroll.x, len(notes) - scroll.y, width, height)
    final = draw_bracket(canvas, area, columns, gap)
    champion = Slot(*badges[report.standings[0].entrant]) if report.champion else None
    draw_champion(canvas, final, _TROPHY, champion)
    draw_lines(canvas, -scroll.y, notes, canvas.palette.faint)
    return Size(left + width + 4 + _TROPHY, height + len(notes))


def _notes(report: Report) -> Iterator[str]:
    stages = [stage for column in report.columns() for stage in column]
    neighbours = (pair for stage in stages for pair in pairwise(stage.placings))
    if any(
        upper.advances and not lower.advances and upper.win_share == lower.win_share
        for upper, lower in neighbours
    ):
        yield _("Where the wins are equal, the scores decide, and then the seeding.")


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
