"""Paints the profile's first page: the player's figures, and two charts over time."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from textual.geometry import Region

from cardhall.tui.career.standing import Standing
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.charts import Curve, draw_curves
from cardhall.tui.drawing.colours import BOLD, bold
from cardhall.tui.drawing.geometry import centred, clip, wrap
from cardhall.tui.drawing.portraits import colour_of, draw_portrait
from cardhall.tui.drawing.sprites import largest, lettering
from cardhall.tui.preferences import Preferences
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import shown_name
from cardhall.tui.text.words import tell_record

PORTRAIT = Spot("portrait")
_GAMES_IN_CHART = 100
_SETTLED_AFTER = 10
"""The number of games before which a rating swings too much to count as a personal best."""


def paint_overview(
    canvas: Canvas, standing: Standing, accuracies: Sequence[float], preferences: Preferences
) -> None:
    is_tall = canvas.area.height >= 28
    area = centred(canvas.area, min(136, canvas.area.width - 2), canvas.area.height - 2)
    head, charts = area.split_horizontal(10 if is_tall else 8)
    player, figures = head.split_vertical(area.width // 2 + 1)
    _paint_player(canvas, player, standing, preferences)
    for y, line in zip(figures.line_range, _figures(standing), strict=False):
        canvas.text(figures.x, y, clip(line, figures.width))
    rating, accuracy = charts.split_vertical(area.width // 2 + 1)
    _paint_rating(canvas, rating.shrink((0, 2, 0, 0)), standing)
    _paint_accuracy(canvas, accuracy, accuracies[-_GAMES_IN_CHART:])


def _paint_player(
    canvas: Canvas, area: Region, standing: Standing, preferences: Preferences
) -> None:
    palette, now = canvas.palette, standing.ladder.ratings()[-1]
    portrait = draw_portrait(canvas, area.crop_size((14, 6)), preferences.portrait)
    canvas.mark(PORTRAIT, portrait)
    x, ink = portrait.right + 2, bold(colour_of(preferences.portrait, palette))
    canvas.text(x, area.y, clip(shown_name(preferences.name), area.right - x - 1), ink)
    if not standing.ladder.results:
        canvas.text(x, area.y + 2, _("No rating yet"), palette.faint)
        return
    value = f"{now.value:.0f}"
    numeral = None if canvas.appearance.lines else largest(lettering(value), area.right - x - 2, 5)
    if numeral:
        numeral.draw(canvas, x, 2 * area.y + 3, palette.accent)
    else:
        canvas.text(x, area.y + 3, value, palette.lit)
    canvas.text(x, area.y + 5, _("Rating, ± {margin}", margin=now.margin), palette.faint)


def _figures(standing: Standing) -> Iterator[str]:
    """Yields a line for each figure that the player has so far."""
    ladder, (wins, games) = standing.ladder, standing.record()
    yield tell_record(wins, games) if games else _("No game without help yet")
    if standing.assisted:
        yield ngettext("{count} assisted game", "{count} assisted games", standing.assisted)
    if settled := ladder.ratings()[_SETTLED_AFTER:]:
        yield _("Highest rating: {rating:.0f}", rating=max(rating.value for rating in settled))
    if (streak := ladder.longest_streak()) > 1:
        yield _("Most rated wins in a row: {count}", count=streak)
    if lead := ladder.widest_lead():
        yield _("Widest lead at the end: {count}", count=lead)
    if standing.daily_streak:
        yield _("Daily deals in a row: {count}", count=standing.daily_streak)
    if standing.puzzles.best_streak:
        yield _("Best streak in the puzzles: {count}", count=standing.puzzles.best_streak)


def _paint_rating(canvas: Canvas, area: Region, standing: Standing) -> None:
    values = [rating.value for rating in standing.ladder.ratings()[-_GAMES_IN_CHART - 1 :]]
    if len(values) < 2:
        advice = _("Finish a rated game against a rival, and your rating appears here.")
        _paint_advice(canvas, area, _("Rating"), advice)
        return
    title = ngettext("Rating over {count} game", "Rating over {count} games", len(values) - 1)
    low, high = 100 * (min(values) // 100), 100 * (max(values) // 100 + 1)
    ticks = [(value, f"{value:.0f}") for value in (low, (low + high) / 2, high)]
    _paint_chart(canvas, area, title, values, ticks)


def _paint_accuracy(canvas: Canvas, area: Region, accuracies: Sequence[float]) -> None:
    if not accuracies:
        advice = _("Press Review after a game, and your accuracy appears here.")
        _paint_advice(canvas, area, _("Accuracy"), advice)
        return
    title = ngettext(
        "Accuracy in {count} game: {mean:.0%}",
        "Accuracy in {count} games: {mean:.0%}",
        len(accuracies),
        mean=fmean(accuracies),
    )
    _paint_chart(canvas, area, title, accuracies, [(0, "0%"), (0.5, "50%"), (1, "100%")])


def _paint_chart(
    canvas: Canvas,
    area: Region,
    title: str,
    values: Sequence[float],
    ticks: Sequence[tuple[float, str]],
) -> None:
    canvas.text(area.x, area.y, clip(title, area.width), BOLD)
    draw_curves(
        canvas, area.shrink((1, 0, 0, 0)), [Curve(values, canvas.palette.accent, "●")], ticks
    )


def _paint_advice(canvas: Canvas, area: Region, title: str, advice: str) -> None:
    canvas.text(area.x, area.y, title, BOLD)
    for y, line in enumerate(wrap(advice, area.width), start=area.y + 1):
        canvas.text(area.x, y, line, canvas.palette.faint)
