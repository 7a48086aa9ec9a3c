"""The first screen."""

from rich.style import Style
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalScroll, Vertical
from textual.geometry import Region
from textual.widgets import Static

from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import rules_page, saves_dir
from cardhall.tui.drawing.canvas import Canvas, spread
from cardhall.tui.drawing.cards import Face, draw_card
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import button, keys_button

_INKS = [Style.parse("#9c1c1c on #fbf5e0"), Style.parse("#1f3c88 on #fbf5e0")]


class HomeScreen(BaseScreen):
    CSS_PATH = None
    BINDINGS = [
        Binding("c", "continue"),
        Binding("h", "history"),
        Binding("s", "settings"),
        Binding("t", "tournament"),
        Binding("p", "past"),
        Binding("b", "lab"),
        Binding("q", "app.quit"),
        Binding("left,up", "app.focus_previous"),
        Binding("right,down", "app.focus_next"),
    ]
    KEYS = {
        N_("Tab, arrows"): N_("Next button"),
        N_("Enter"): N_("Press it"),
        "c, h, s": N_("Continue a game, history, settings"),
        "t, p, b": N_("New tournament, past ones, bot lab"),
        "q": N_("Quit"),
    }

    def content(self) -> ComposeResult:
        yield CanvasWidget(_paint_title, classes="title")
        with HorizontalScroll(id="games", can_focus=False) as tiles:
            tiles.set_class(len(GAMES) > 2, "-crowded")
            for name in GAMES:
                yield from _tile(name)
        with Horizontal(classes="buttons"):
            yield button(_("Continue your game"), "continue", "c", primary=True)
            yield button(_("History"), "history", "h")
            yield button(_("Settings"), "settings", "s")
            yield keys_button()
            yield button(_("Quit"), "quit", "q")
        with Horizontal(id="bot-work", classes="buttons"):
            yield button(_("Tournament"), "tournament", "t")
            yield button(_("Past tournaments"), "past", "p")
            yield button(_("Bot lab"), "lab", "b")

    def on_screen_resume(self) -> None:
        self.query("#continue").set(display=any(saves_dir().glob("*.json")))

    def action_play(self, game: str) -> None:
        self.app.push_screen(self.context.routes.new_game(game))

    def action_lesson(self, game: str) -> None:
        self.app.push_screen(self.context.routes.lesson(game))

    def action_continue(self) -> None:
        self.app.push_screen(self.context.routes.saves())

    def action_history(self) -> None:
        self.app.push_screen(self.context.routes.history())

    def action_settings(self) -> None:
        self.app.push_screen(self.context.routes.settings())

    def action_rules(self, game: str) -> None:
        self.app.push_screen(self.context.routes.rules(game, self.context.config.rules(game)))

    def action_tournament(self) -> None:
        self.app.push_screen(self.context.routes.new_tournament())

    def action_past(self) -> None:
        self.app.push_screen(self.context.routes.past_tournaments())

    def action_lab(self) -> None:
        self.app.push_screen(self.context.routes.lab())

    def action_back(self) -> None:
        """There is nothing behind this screen."""

    def action_quit(self) -> None:
        self.app.exit()


def _tile(name: str) -> ComposeResult:
    game, presenter = GAMES[name], PRESENTERS[name]
    with Vertical(classes="game") as tile:
        tile.border_title = game.title
        fewest, most = game.seats[0], game.seats[-1]
        tile.border_subtitle = _("{fewest} to {most} players", fewest=fewest, most=most)
        yield CanvasWidget(presenter.paint_cover)
        yield Static(_(presenter.tagline))
        with Horizontal(classes="buttons"):
            yield button(_("Play"), f"play('{name}')", primary=True)
            if presenter.lesson:
                yield button(_("Lesson"), f"lesson('{name}')")
            if rules_page(name).exists():
                yield button(_("Rules"), f"rules('{name}')")


def _paint_title(canvas: Canvas) -> None:
    width, height = (11, 7) if canvas.area.height >= 10 else (7, 3)
    top = (canvas.area.height - height) // 2
    for index, x in enumerate(spread(canvas.area, [width] * len("CARDHALL"), 1)):
        place = Region(x, top + index % 2, width, height)
        draw_card(canvas, place, Face("CARDHALL"[index], _INKS[index // 4]))
