"""Paints the profile's lists: the record against each opponent, and the costliest ideas."""

from collections.abc import Mapping

from textual.geometry import Region

from cardhall.ai.analysis.reasons import required_school
from cardhall.tui.career.insights import Insights
from cardhall.tui.career.standing import WinRecord
from cardhall.tui.drawing.canvas import Canvas, Spot
from cardhall.tui.drawing.charts import draw_bar
from cardhall.tui.drawing.colours import BOLD, Ink, bold
from cardhall.tui.drawing.geometry import centred, clip, wrap
from cardhall.tui.drawing.portraits import animals_for, colour_of, draw_portrait
from cardhall.tui.screens.profile.paging import page_of
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import tell_record


def paint_opponents(canvas: Canvas, records: Mapping[str, WinRecord], page: int) -> None:
    if not records:
        _paint_note(canvas, _("Finish a game without help, and your record appears here."))
        return
    area = centred(canvas.area, min(130, canvas.area.width - 2), canvas.area.height - 2)
    pitch = 5 if area.height >= 25 else 3
    shown = page_of(canvas, len(records), 2 * (area.height // pitch), page)
    for place, name in enumerate(list(records)[shown.start : shown.stop]):
        line, column = divmod(place, 2)
        row = Region(
            area.x + column * (area.width // 2 + 1),
            area.y + line * pitch,
            area.width // 2 - 2,
            pitch - 1,
        )
        [animal], (wins, games) = animals_for((name,)), records[name]
        x, colour = draw_portrait(canvas, row, animal).right + 1, colour_of(animal, canvas.palette)
        y = row.y + (row.height - 2) // 2
        figures = canvas.right(row, y + 1, f" {tell_record(wins, games)}")
        canvas.text(x, y, clip(printable(name), row.right - x), bold(colour))
        draw_bar(canvas, Region(x, y + 1, max(1, figures.x - x), 1), wins / games, colour)


def paint_ideas(canvas: Canvas, game: str, insights: Insights) -> None:
    palette = canvas.palette
    if not insights.ideas:
        _paint_note(canvas, _("Review your games, and the ideas that cost you most appear here."))
        return
    area = centred(canvas.area, min(110, canvas.area.width - 2), canvas.area.height - 1)
    title = ngettext(
        "What your mistakes cost in {count} reviewed game",
        "What your mistakes cost in {count} reviewed games",
        len(insights.accuracies),
    )
    canvas.text(area.x, area.y + 1, title, palette.faint)
    pitch = min(4, (area.height - 2) // len(insights.ideas))
    for index, (idea, mistakes, cost) in enumerate(insights.ideas):
        row = Region(area.x, area.y + 2 + (pitch > 2) + index * pitch, area.width, 2)
        canvas.text(row.x, row.y, _(required_school(game).idea(idea).label), BOLD)
        right = row.right
        for kind, label in (("puzzles", _("Puzzles")), ("idea", _("Read"))):
            text = f"[{label}]" if canvas.appearance.lines else f" {label} "
            link = canvas.right(
                row._replace(width=right - row.x), row.y, text, Ink(ground=palette.raised)
            )
            canvas.mark(Spot(kind, (index,)), link)
            right = link.x - 1
        told = ngettext(
            "{count} mistake, {points} points of winning chance",
            "{count} mistakes, {points} points of winning chance",
            mistakes,
            points=round(100 * cost),
        )
        canvas.right(row, row.y + 1, told, palette.faint)
        bar = Region(row.x, row.y + 1, row.width - 50, 1)
        draw_bar(canvas, bar, cost / (insights.ideas[0].cost or 1), palette.alert)


def _paint_note(canvas: Canvas, note: str) -> None:
    lines = wrap(note, canvas.area.width - 4)
    for y, line in enumerate(lines, start=centred(canvas.area, 0, len(lines)).y):
        canvas.centre(canvas.area, y, line, BOLD)
