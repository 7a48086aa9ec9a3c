"""Draws each round of a tournament: its tables with their wins, and its byes."""

import math
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from cardhall.tournaments.results.games import RoundResult
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD, PLAIN, Ink
from cardhall.tui.drawing.sheet import draw_lines, wrapped
from cardhall.tui.reports.badges import Badge, badges_of, shortened
from cardhall.tui.text.language import _, figure, ngettext, tell
from cardhall.tui.text.words import all_of, dotted

_NARROWEST_TABLE, _WIDEST_TABLE, _GAP = 34, 48, 4
_BYES_NAMED = 6


def paint_rounds(plan: Plan, rounds: Sequence[RoundResult], canvas: Canvas, scroll: Offset) -> Size:
    badges, room = badges_of(plan, canvas.palette), canvas.area
    across = max(1, (room.width + _GAP) // (_NARROWEST_TABLE + _GAP))
    width, y = min(_WIDEST_TABLE, (room.width + _GAP) // across - _GAP), -scroll.y
    short = shortened(badges, width * 2 // 5)
    for result in rounds:
        height, byes = max(map(len, result.tables)) + 1, wrapped(_byes(badges, result), room.width)
        tables_down = math.ceil(len(result.tables) / across)
        bottom = y + 1 + height * tables_down + (len(byes) + 1 if byes else 0)
        if bottom > 0 and y < room.height:
            heading = canvas.text(0, y, f"{_name(plan, result)} ", BOLD)
            canvas.text(heading.right, y, "─" * room.width, Ink(canvas.palette.raised))
            for number, wins in enumerate(result.tables):
                down, along = divmod(number, across)
                place = Region((width + _GAP) * along, y + 1 + height * down, width, height)
                _draw_table(canvas, place, short, wins)
            draw_lines(canvas, bottom - len(byes) - 1, byes, canvas.palette.faint)
        y = bottom
    return Size(room.width, y + scroll.y)


def _name(plan: Plan, result: RoundResult) -> str:
    """Returns a round's heading.

    In a knock-out it has the stage's name, alone if that has one round.
    """
    stage, number = result.stage, result.number
    stage_name = tell(stage.name) if plan.kind == "knockout" else ""
    one_only = stage_name and len(stage.rounds) == 1
    return dotted(stage_name, "" if one_only else _("Round {number}", number=number))


def _byes(badges: Sequence[Badge], result: RoundResult) -> Iterator[str]:
    if len(result.byes) > _BYES_NAMED:
        yield ngettext("{count} bot has a bye.", "{count} bots have a bye.", len(result.byes))
    elif result.byes:
        names = all_of(badges[entrant].name for entrant in result.byes)
        yield ngettext("{bots} has a bye.", "{bots} have a bye.", len(result.byes), bots=names)


def _tell_wins(wins: float, games: int) -> str:
    return _("{wins} of {games:,}", wins=figure(round(wins, 1), ",.10g"), games=games)


def _draw_table(
    canvas: Canvas, place: Region, badges: Sequence[Badge], wins: dict[int, float]
) -> None:
    games, best = round(sum(wins.values())), max(wins.values())
    names, rest = place.split_vertical(place.width * 2 // 5)
    # The widest figure that these games allow sets the width, so that the bars of tables line up.
    figures, bars = rest.split_vertical(cell_len(_tell_wins(games + 0.5, games)) + 2)
    for y, (entrant, won) in enumerate(wins.items(), start=place.y):
        badge = badges[entrant]
        leads = won == best and best > min(wins.values())
        canvas.text(names.x, y, badge.name, Ink(badge.colour, bold=leads))
        shown = _tell_wins(won, games) if games else "–"
        canvas.right(figures, y, f"{shown} ", BOLD if leads else PLAIN)
        draw_bar(canvas, Region(bars.x, y, bars.width, 1), won / (games or 1), badge.colour)
