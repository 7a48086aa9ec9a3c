"""Paints the player's rating, with its chart and their personal bests."""

from textual.geometry import Region

from cardhall.tui.career.ladder import Ladder
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.charts import Curve, draw_curves
from cardhall.tui.drawing.colours import PLAIN, bold, mix
from cardhall.tui.drawing.geometry import wrap
from cardhall.tui.drawing.sprites import largest, lettering
from cardhall.tui.text.language import _, ngettext

_GAMES_IN_CHART = 100
_SETTLED_AFTER = 10
"""The number of games before which a rating swings too much to count as a personal best."""


def paint_rating(canvas: Canvas, area: Region, ladder: Ladder) -> None:
    palette, now = canvas.palette, ladder.ratings()[-1]
    canvas.text(area.x, area.y, _("Your rating"), bold(palette.muted))
    if not ladder.results:
        text = _(
            "Finish a rated game against a rival to get one. A casual game does not count, "
            "and lets you use hints."
        )
        for y, line in enumerate(wrap(text, area.width), start=area.y + 1):
            canvas.text(area.x, y, line)
        return
    figures, chart = area.split_vertical(max(40, area.width // 3))
    value, tall = f"{now.value:.0f}", area.height >= 12
    numeral = None if canvas.appearance.lines else largest(lettering(value), 28, 9 if tall else 5)
    lines = (numeral.height + 1) // 2 if numeral else 1
    if numeral:
        numeral.draw(canvas, area.x, 2 * area.y + 3, palette.accent)
    right = (
        area.x + numeral.width
        if numeral
        else canvas.text(area.x, area.y + 1, value, palette.lit).right
    )
    canvas.text(right + 1, area.y + lines, f"± {now.margin}", palette.faint)
    told = (line for sentence in _bests(ladder) for line in wrap(sentence, figures.width - 1))
    for y, line in zip(range(area.y + lines + (2 if tall else 1), area.bottom), told, strict=False):
        canvas.text(area.x, y, line, PLAIN)
    _paint_chart(canvas, chart, ladder)


def _bests(ladder: Ladder) -> list[str]:
    """Returns a line about the player's wins, and a line for each personal best."""
    games, streak, lead = len(ladder.results), ladder.longest_streak(), ladder.widest_lead()
    wins = sum(result.share == 1 for result in ladder.results)
    told = [
        ngettext(
            "Won {wins} of {count} rated game",
            "Won {wins} of {count} rated games",
            games,
            wins=wins,
        )
    ]
    if settled := ladder.ratings()[_SETTLED_AFTER:]:
        told.append(
            _("Highest rating: {rating:.0f}", rating=max(rating.value for rating in settled))
        )
    if streak:
        told.append(_("Most wins in a row: {count}", count=streak))
        told.append(_("Widest lead at the end: {count}", count=lead))
    return told


def _paint_chart(canvas: Canvas, area: Region, ladder: Ladder) -> None:
    """Paints the rating after each game, between the two bounds of its margin of error."""
    ratings, palette = ladder.ratings()[-_GAMES_IN_CHART:], canvas.palette
    dim = mix(palette.well, palette.muted, 0.5)
    low, high = ([rating.value + side * rating.margin for rating in ratings] for side in (-1, 1))
    bottom, top = 100 * (min(low) // 100), 100 * (max(high) // 100 + 1)
    ticks = [(value, f"{value:.0f}") for value in (bottom, (bottom + top) / 2, top)]
    middle = Curve([rating.value for rating in ratings], palette.accent, "●")
    draw_curves(canvas, area, [Curve(low, dim, "·"), Curve(high, dim, "·"), middle], ticks)
