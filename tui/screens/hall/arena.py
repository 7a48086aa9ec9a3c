"""The bot arena, which leads to everything in which bots play each other."""

from collections.abc import Sequence

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.geometry import centred, spread
from cardhall.tui.drawing.portraits import draw_portrait
from cardhall.tui.drawing.trophy import draw_trophy
from cardhall.tui.screens import routes
from cardhall.tui.screens.hall.menu import Entry, MenuScreen
from cardhall.tui.text.language import _

_PAIRS = (("fox", "owl"), ("frog", "tortoise"))


class ArenaScreen(MenuScreen):
    def heading(self) -> str:
        return _("Bot arena")

    def entries(self) -> Sequence[Entry]:
        return [
            Entry(
                "tournament",
                _("New &tournament"),
                _("Let bots play each other, and watch the standings live."),
                routes.new_tournament,
            ),
            Entry(
                "past",
                _("&Past tournaments"),
                _("Look at the results and the games, export them, or resume a run."),
                routes.past_tournaments,
            ),
            Entry(
                "lab",
                _("Bot &lab"),
                _("Change a bot's parameters, measure it, tune it, and save it as your own."),
                routes.lab,
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, canvas.palette.felt)
        height = 6 if canvas.area.height >= 26 else 4
        area = centred(canvas.area, canvas.area.width, 2 * height + 10)
        draw_trophy(canvas, Region(area.x, area.y + height + 1, area.width, 8))
        for pair, y in zip(_PAIRS, (area.y, area.bottom - height), strict=True):
            for animal, x in zip(pair, spread(area, [12, 12], 2), strict=True):
                draw_portrait(canvas, Region(x, y, 12, height), animal, middle=True)
