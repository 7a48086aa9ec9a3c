"""Draws the standings, with a bar for each rating's interval."""

from collections.abc import Mapping, Sequence

from textual.geometry import Offset, Region, Size

from cardhall.tournaments.results.report import Report
from cardhall.tournaments.results.tie_breaks import score_decimals
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.charts import draw_interval
from cardhall.tui.drawing.colours import BOLD
from cardhall.tui.drawing.portraits import draw_portrait
from cardhall.tui.drawing.sheet import Cell, Column, Table, draw_lines, wrapped
from cardhall.tui.reports.badges import Badge, badges_of, shortened
from cardhall.tui.reports.findings import NO_RESULT, findings, has_many_close_pairs
from cardhall.tui.text.language import _, figure
from cardhall.tui.text.names import printable

_PORTRAITS = {6: 12, 4: 8, 2: 5}
"""The width of a portrait for each height that it can have, largest first."""
_SHORTEST_BAR, _LONGEST_BAR = 12, 60


def paint_standings(
    report: Report, climbs: Mapping[int, int], canvas: Canvas, scroll: Offset
) -> Size:
    """Draws the standings, and returns their full size.

    `climbs` has the number of places that each entrant has recently gained.
    """
    room, standings = canvas.area, report.standings
    if not standings:
        return Size(room.width, draw_lines(canvas, 0, wrapped([_(NO_RESULT)], room.width)))
    notes, badges = (
        wrapped(map(printable, findings(report)), room.width),
        shortened(badges_of(report.plan, canvas.palette)),
    )
    lines = room.height - 2 - len(notes)
    height = _portrait_height(canvas, badges, lines)
    spaced = height > 1 and (height + 1) * len(badges) <= lines
    row_height = height + 1 if spaced else height
    lead = _places(canvas, report, climbs)
    if height > 1:
        lead.append(Column("", [" " * _PORTRAITS[height]] * len(standings)))
    names = Column(_("Bot"), [badges[standing.entrant].cell() for standing in standings], left=True)
    for figures in _figures(canvas, report):
        table = Table(canvas, -scroll, [*lead, names, *figures], row_height=row_height)
        if room.width - table.right - scroll.x >= _SHORTEST_BAR + 3 * (height - 1):
            break

    width = max(_SHORTEST_BAR // 2, min(_LONGEST_BAR, room.width - table.right - scroll.x))
    ends = [end for standing in standings for end in standing.rating_interval]
    scale = min([*ends, -10]), 0, max([*ends, 10])
    for number, row in table.rows():
        standing = standings[number]
        badge, (low, high) = badges[standing.entrant], standing.rating_interval
        if height > 1:
            x = table.places[len(lead) - 1].x
            draw_portrait(canvas, Region(x, row.y, _PORTRAITS[height], height), badge.animal)
        line = Region(table.right, row.y, width, row.height)
        draw_interval(canvas, line, (low, standing.rating, high), scale, badge.colour)
        canvas.catch(Spot("entrant", (standing.entrant,)), row)
    bottom = draw_lines(canvas, table.bottom + 1, notes) if notes else table.bottom
    table.draw()
    return Size(max(room.width, table.right + scroll.x + width), bottom + scroll.y)


def _portrait_height(canvas: Canvas, badges: Sequence[Badge], lines: int) -> int:
    """Returns the height of the largest portraits that fit, or 1 if none are drawn."""
    if canvas.appearance.lines or not badges[0].animal:
        return 1
    fitting = (h for h in _PORTRAITS if h * len(badges) <= lines and canvas.area.width >= 18 * h)
    return next(fitting, 1)


def _places(canvas: Canvas, report: Report, climbs: Mapping[int, int]) -> list[Column]:
    """Makes the column of places, and one of recent climbs and falls if there are any."""
    standings, palette = report.standings, canvas.palette
    marked = has_many_close_pairs(report)
    close = [False, *(marked and not standing.clear_of_next for standing in standings[:-1])]
    places = [f"≈ {place}" if near else str(place) for place, near in enumerate(close, start=1)]
    if not climbs:
        return [Column("#", places)]
    moves = [
        Cell(f"▲{up:<2}", BOLD) if up > 0 else Cell(f"▼{-up:<2}" if up else "   ", palette.faint)
        for up in (climbs.get(standing.entrant, 0) for standing in standings)
    ]
    return [Column("#", places), Column("", moves)]


def _figures(canvas: Canvas, report: Report) -> list[list[Column]]:
    """Returns the choices for the columns of figures, from all of them to ever fewer.

    The caller takes the first choice that fits the window.
    """
    standings = report.standings
    decimals = 1 if report.bracket else score_decimals(report.tie_breaks)
    scores = [
        "–" if standing.mean_score is None else figure(standing.mean_score, f"z.{decimals}f")
        for standing in standings
    ]
    ranges = (
        _("{low:+z.0f} to {high:+z.0f}", low=low, high=high)
        for low, high in (standing.rating_interval for standing in standings)
    )
    games = Column(_("Games"), [figure(standing.games, ",") for standing in standings])
    wins = Column(_("Wins"), [figure(standing.win_share, ".1%") for standing in standings])
    rating = Column(_("Rating"), [Cell(f"{standing.rating:+z.0f}", BOLD) for standing in standings])
    interval = Column(_("95% range"), [Cell(text, canvas.palette.faint) for text in ranges])
    faults = [Column(_("Forfeits"), [figure(standing.faults, ",") for standing in standings])]
    faults = faults if any(standing.faults for standing in standings) else []
    return [
        [games, wins, Column(_("Score"), scores), *faults, rating, interval],
        [games, wins, *faults, rating, interval],
        [wins, *faults, rating, interval],
        [wins, *faults, rating],
    ]
