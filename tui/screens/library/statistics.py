"""Paints the history's statistics: each person's form in each game, and a bar for each opponent."""

from itertools import groupby
from statistics import fmean

from textual.geometry import Region

from cardhall.engine.games import GAMES
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import Curve, draw_bar, draw_curves
from cardhall.tui.drawing.colours import BOLD, bold
from cardhall.tui.drawing.geometry import clip, wrap
from cardhall.tui.drawing.portraits import animals_for, colour_of, draw_portrait
from cardhall.tui.saves.statistics import EVERYONE, YOU, WinRecord, WinRecords
from cardhall.tui.text.language import _, ngettext, plural
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted

_FORM_GAMES = 10
_CHART_HEIGHT = 7
_ROW_HEIGHT = 3
_WON = plural("won {share:.0%} of {count:,}", "won {share:.0%} of {count:,}")
_BEATEN = plural("beaten in {share:.0%} of {count:,}", "beaten in {share:.0%} of {count:,}")
_Section = tuple[str, str, dict[str, WinRecord]]
"""A game's name, a person's name, and that person's record against each opponent."""


def height_of(tallies: WinRecords) -> int:
    """Returns the number of lines that `paint_statistics` needs for these records."""
    return sum(map(_height, _sections(tallies))) + 3


def paint_statistics(canvas: Canvas, tallies: WinRecords) -> None:
    y, width = 0, min(130, canvas.area.width - 2)
    for section in _sections(tallies):
        _paint_section(canvas, Region(1, y, width, _height(section)), section)
        y += _height(section)
    note = _("On each bar, ┃ marks what an average player would win. Assisted games count apart.")
    for at, line in enumerate(wrap(note, width), start=y):
        canvas.text(1, at, line, canvas.palette.faint)


def _sections(tallies: WinRecords) -> list[_Section]:
    return [
        (game, person, {key[2]: tally for key, tally in rows})
        for (game, person), rows in groupby(tallies.items(), key=lambda item: item[0][:2])
    ]


def _height(section: _Section) -> int:
    return 3 + max(_CHART_HEIGHT + 1, _ROW_HEIGHT * (len(section[2]) - 1))


def _paint_section(canvas: Canvas, area: Region, section: _Section) -> None:
    (game, person, tallies), palette = section, canvas.palette
    overall = tallies[EVERYONE]
    assisted = ngettext("{count} assisted", "{count} assisted", overall.assisted)
    heading = dotted(GAMES[game].title, _("You") if person == YOU else printable(person))
    after = canvas.text(area.x, area.y, heading, BOLD).right
    figures = dotted(_record(overall, _WON), assisted if overall.assisted else "")
    canvas.text(after + 2, area.y, figures)
    bars, chart = area.shrink((2, 0, 1, 0)).split_vertical(area.width // 2)
    opponents = (item for item in tallies.items() if item[0] != EVERYONE)
    for number, (name, tally) in enumerate(opponents):
        row = Region(bars.x, bars.y + _ROW_HEIGHT * number, bars.width - 3, 2)
        _paint_opponent(canvas, row, name, tally)
    if shares := overall.shares[::-1]:
        title = _("Form: wins of the last {count} games", count=_FORM_GAMES)
        canvas.text(chart.x, chart.y, clip(title, chart.width), palette.faint)
        form = [fmean(shares[max(0, end - _FORM_GAMES) : end]) for end in range(1, len(shares) + 1)]
        plot = Region(chart.x, chart.y + 1, chart.width, _CHART_HEIGHT)
        ticks = [(share, f"{share:.0%}") for share in (0, 0.5, 1)]
        draw_curves(canvas, plot, [Curve(form, palette.accent, "●")], ticks)


def _paint_opponent(canvas: Canvas, row: Region, name: str, tally: WinRecord) -> None:
    [animal] = animals_for((name,))
    x, colour = draw_portrait(canvas, row, animal).right + 1, colour_of(animal, canvas.palette)
    figures = canvas.right(row, row.y, _record(tally, _BEATEN))
    canvas.text(x, row.y, clip(printable(name), figures.x - x - 1), bold(colour))
    if tally.games:
        bar = Region(x, row.y + 1, row.right - x, 1)
        draw_bar(canvas, bar, tally.wins / tally.games, colour)
        canvas.text(x + round(bar.width * tally.par / tally.games), bar.y, "┃", BOLD)


def _record(tally: WinRecord, words: tuple[str, str]) -> str:
    return ngettext(*words, tally.games, share=tally.wins / tally.games) if tally.games else ""
