"""Prints the app's pictures of results to the terminal, on the terminal's own background."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rich.console import Console
from rich.style import Style
from rich.text import Text
from textual.geometry import Offset, Region, Size

from cardhall.tournaments.experiments.variation import Setting, written
from cardhall.tournaments.results.report import Report
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import Point, draw_shares
from cardhall.tui.drawing.geometry import abridged
from cardhall.tui.drawing.sheet import Column, Picture
from cardhall.tui.drawing.themes import PALETTES, Appearance
from cardhall.tui.reports.bracket import paint_bracket
from cardhall.tui.reports.cross_tables import paint_cross_tables
from cardhall.tui.reports.standings import paint_standings
from cardhall.tui.reports.tables import paint_seats_and_times
from cardhall.tui.text.names import printable

_DARK = PALETTES["dark"]
# The terminal may be light or dark, and these colours can be read on either.
_APPEARANCE = Appearance(
    replace(_DARK, accent="#c8920a", muted="#7f8f93", well=_DARK.panel), lines=True
)
_LONGEST_VALUE = 24
_CHART = Size(100, 14)


def print_report(result: Report) -> None:
    if result.bracket:
        print_picture(partial(paint_bracket, result))
    print_picture(partial(paint_standings, result, {}))
    if result.standings:
        print_picture(partial(paint_cross_tables, result, cut_to_fit=True))
        print_picture(partial(paint_seats_and_times, result))


def print_picture(picture: Picture) -> None:
    """Prints an empty line, and then a picture at its full size."""
    console = Console(highlight=False)
    size = picture(Canvas(console.width, 0, _APPEARANCE), Offset())
    canvas = Canvas(max(size.width, console.width), size.height, _APPEARANCE)
    picture(canvas, Offset())
    console.print()
    for y in range(size.height):
        line = Text.assemble(*((text, _terminal_style(style)) for text, style, _ in canvas.line(y)))
        line.rstrip()
        console.print(line, soft_wrap=True)


def setting_columns(settings: Sequence[Setting]) -> list[Column]:
    """Makes a table's column for each key that varies. An empty setting gives a blank row."""
    columns = []
    for key in settings[0]:
        values = tuple(printable(written(setting.get(key, ""))) for setting in settings)
        labels = abridged(values, _LONGEST_VALUE)
        columns.append(Column(key, [labels[value] for value in values], left=True))
    return columns


def _terminal_style(style: Style | None) -> Style:
    """Drops the theme's background and text colour from a style, so the terminal's own show."""
    assert style
    if style.bgcolor and style.bgcolor.name != _DARK.panel:
        return style
    plain = not style.color or style.color.name == _DARK.text
    return Style(color=None if plain else style.color, bold=style.bold)


def paint_shares(points: Sequence[Point], caption: str, canvas: Canvas, scroll: Offset) -> Size:
    """Draws a chart of win shares with a caption under it, and returns its size."""
    area = Region(0, 0, min(_CHART.width, canvas.area.width), _CHART.height)
    draw_shares(canvas, area, points)
    canvas.centre(area, area.bottom, caption)
    return Size(area.width, area.height + 1)
