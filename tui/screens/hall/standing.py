"""Paints where the player stands in a game: the next rival, the rating, and today's deal."""

from typing import TYPE_CHECKING

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BOLD, PLAIN
from cardhall.tui.drawing.geometry import centred, wrap
from cardhall.tui.drawing.portraits import draw_portrait
from cardhall.tui.games import PRESENTERS
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import printable

if TYPE_CHECKING:
    from cardhall.tui.career.standing import Standing


def paint_standing(canvas: Canvas, area: Region, game: str, standing: "Standing | None") -> None:
    """Paints a standing. For a player who has finished no game, it says what the game is about."""
    rival = standing and standing.ladder.next_rival()
    if not (standing and rival and (standing.finished or standing.ladder.results)):
        lines = wrap(_(PRESENTERS[game].tagline), area.width - 2)
        for y, line in enumerate(lines, start=centred(area, 0, len(lines)).y):
            canvas.centre(area, y, line)
        return
    area = centred(area, min(area.width, 46), area.height)
    x = draw_portrait(canvas, area.crop_size((area.width // 3, 6)), rival.rival.portrait).right + 2
    parts = [
        (tell_rating(standing), BOLD),
        (_("Next rival: {name}", name=printable(rival.name)), PLAIN),
        (tell_daily(standing), canvas.palette.faint),
    ]
    told = [(line, ink) for text, ink in parts for line in wrap(text, area.right - x)]
    top = area.y + max(0, min(6, area.height) - len(told)) // 2
    for y, (line, ink) in enumerate(told, start=top):
        canvas.text(x, y, line, ink)


def tell_rating(standing: "Standing") -> str:
    """Gives the player's rating, and how the latest rated game has changed it."""
    if not standing.ladder.results:
        return _("No rating yet")
    before, now = (round(rating.value) for rating in standing.ladder.ratings()[-2:])
    if now == before:
        return _("Rating {rating}", rating=now)
    if now > before:
        return _("Rating {rating}, up {change}", rating=now, change=now - before)
    return _("Rating {rating}, down {change}", rating=now, change=before - now)


def tell_daily(standing: "Standing") -> str:
    if not standing.has_played_today:
        return _("Today's deal is open")
    if standing.daily_streak < 2:
        return _("Today's deal is done")
    return ngettext(
        "Today's deal is done, {count} day in a row",
        "Today's deal is done, {count} days in a row",
        standing.daily_streak,
    )
