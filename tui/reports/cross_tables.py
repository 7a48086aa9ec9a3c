"""Draws how often each bot finished ahead of each other, and in how many games."""

from collections.abc import Sequence

from textual.geometry import Offset, Size

from cardhall.tournaments.results.head_to_head import CrossTable
from cardhall.tournaments.results.report import Report
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.heat_map import HeatMap
from cardhall.tui.reports.badges import Badge, badges_of
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.words import dotted


def paint_cross_tables(
    report: Report, canvas: Canvas, scroll: Offset, *, cut_to_fit: bool = False
) -> Size:
    """Draws a tournament's cross-tables, one below the other.

    With `cut_to_fit`, a table has only as many of its best bots as the canvas is wide enough for.
    """
    badges, tables = badges_of(report.plan, canvas.palette), report.cross_tables
    rows, width, top = sum(len(table.entrants) for table in tables), 0, 0
    for table in tables:
        heat_map = _heat_map(table, table.entrants, badges, report.finished)
        if cut_to_fit:
            best = table.entrants[: max(2, heat_map.columns_that_fit(canvas.area.width))]
            heat_map = _heat_map(table, best, badges, report.finished)
        lines = (canvas.area.height + 1) * len(table.entrants) // rows - 1
        size = heat_map.paint(canvas, scroll - Offset(0, top), 0 if cut_to_fit else lines)
        width, top = max(width, size.width), top + size.height + 1
    return Size(width, max(0, top - 1))


def _heat_map(
    table: CrossTable, order: Sequence[int], badges: Sequence[Badge], finished: bool
) -> HeatMap:
    """Makes the heat map of the entrants in `order`.

    The number of games is in the caption if it is the same for all pairs, and otherwise in each
    cell. During a run it is always in the cells, so that the layout does not jump.
    """
    pairs = [[table.pairs.get((one, other)) for other in order] for one in order]
    notes = []
    if finished and (games := table.games_of_each_pair):
        caption = ngettext(
            "How often the bot on the left finished ahead, in {count:,} game a pair:",
            "How often the bot on the left finished ahead, in {count:,} games a pair:",
            games,
        )
    else:
        caption = _("How often the bot on the left finished ahead, and of how many games:")
        counts = {pair.games for pair in table.pairs.values()}
        words = {games: _("of {games:,}", games=games) for games in counts}
        notes = [[words[pair.games] if pair else "" for pair in row] for row in pairs]
    part = tell(table.name) if table.name else ""
    cut = _("The best {count}", count=len(order)) if len(order) < len(table.entrants) else ""
    names = [badges[entrant].cell() for entrant in order]
    shares = [[pair.ahead if pair else None for pair in row] for row in pairs]
    title, everyone = dotted(part, cut, caption), [badge.name for badge in badges]
    return HeatMap(title, names, names, shares, notes=notes, other_headings=everyone)
