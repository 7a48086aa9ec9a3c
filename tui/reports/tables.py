"""Draws each seat's share of the wins, the bots' times, and a tournament's settings."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from cardhall.tournaments.experiments.comparison import Estimate
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.results.seeds import printed_seed
from cardhall.tournaments.results.settings import setting_lines
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import draw_interval
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.geometry import wrap
from cardhall.tui.drawing.sheet import Cell, Column, Table
from cardhall.tui.reports.badges import badges_of, shortened
from cardhall.tui.text.language import _, figure, tell
from cardhall.tui.text.names import printable

_SHORTEST_BAR, _LONGEST_BAR = 8, 48


def paint_details(report: Report, canvas: Canvas, scroll: Offset) -> Size:
    """Draws the seats and times, and below them the settings."""
    top = paint_seats_and_times(report, canvas, scroll).height + 1
    settings = paint_settings(report.plan, canvas, scroll - Offset(0, top))
    return Size(canvas.area.width, top + settings.height)


def paint_settings(plan: Plan, canvas: Canvas, scroll: Offset) -> Size:
    lines, width = setting_lines(plan, printed_seed(plan)), canvas.area.width
    left, y = max(cell_len(tell(line.label)) for line in lines) + 2, -scroll.y
    for label, value, note in lines:
        canvas.text(0, y, tell(label), canvas.palette.faint)
        words = printable(value if isinstance(value, str) else tell(value))
        for part in wrap(f"{words} ({tell(note)})" if note else words, width - left):
            y = canvas.text(left, y, part).bottom
    return Size(width, y + scroll.y)


def paint_seats_and_times(report: Report, canvas: Canvas, scroll: Offset) -> Size:
    seats = list(map(Estimate, report.seat_win_share, report.seat_win_share_interval))
    numbers = Column(_("Seat"), [str(seat + 1) for seat in range(len(seats))])
    top = draw_estimates(canvas, -scroll, [numbers], seats, [1 / len(seats)] * len(seats)) + 1
    badges, order = shortened(badges_of(report.plan, canvas.palette)), report.standings
    columns = [Column(_("Bot"), [badges[standing.entrant].cell() for standing in order], left=True)]
    headings = {"decision_seconds": _("Mean decision"), "median_turn_seconds": _("Median turn")}
    for key, heading in headings.items():
        times = (1e3 * report.timing[standing.entrant][key] for standing in order)
        columns.append(Column(heading, [_("{time:,.2f} ms", time=time) for time in times]))
    table = Table(canvas, Offset(0, top), columns)
    table.draw()
    return Size(canvas.area.width, table.bottom + scroll.y)


def draw_estimates(
    canvas: Canvas,
    corner: Offset,
    labels: Sequence[Column],
    shares: Sequence[Estimate],
    pars: Sequence[float],
    more: Sequence[Column] = (),
) -> int:
    """Draws a table of win shares, each with a bar for its interval and a mark at its par.

    Par is an even share of the wins. Returns the y of the first line below the table.
    """
    ranges = (
        _("{low:.1%} to {high:.1%}", low=low, high=high)
        for low, high in (estimate.interval for estimate in shares)
    )
    wins = Column(_("Wins"), [Cell(figure(estimate.value, ".1%"), BOLD) for estimate in shares])
    intervals = Column(_("95% range"), [Cell(text, canvas.palette.faint) for text in ranges])
    table = Table(canvas, corner, [*labels, wins, intervals, *more])
    width = min(_LONGEST_BAR, canvas.area.width - table.right)
    ends = [*pars, *(end for estimate in shares for end in estimate.interval)]
    if width >= _SHORTEST_BAR:
        for number, row in table.rows():
            share, (low, high) = shares[number]
            line = Region(table.right, row.y, width, 1)
            scale = min(ends), pars[number], max(ends)
            draw_interval(canvas, line, (low, share, high), scale, canvas.palette.accent)
    table.draw()
    return table.bottom
