"""The first screen."""

from rich.style import Style
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.widgets import Static

from cardhall.engine.games import GAMES
from cardhall.tournaments.paths import saves_dir
from cardhall.tui.canvas import Canvas, spread
from cardhall.tui.cards import Face, draw_card
from cardhall.tui.games import LOOKS
from cardhall.tui.screens.base import HallScreen
from cardhall.tui.widgets.frame import button
from cardhall.tui.widgets.picture import Picture

_INKS = [Style.parse("#9c1c1c on #fbf5e0"), Style.parse("#1f3c88 on #fbf5e0")]


class HomeScreen(HallScreen):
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
        "Tab, arrows": "Next button",
        "Enter": "Press it",
        "c, h, s": "Continue a game, history, settings",
        "t, p, b": "New tournament, past ones, bot lab",
        "q": "Quit",
    }

    def content(self) -> ComposeResult:
        yield Picture(_paint_title, classes="title")
        with Horizontal(id="games"):
            for name, look in LOOKS.items():
                with Vertical(classes="game") as tile:
                    game = GAMES[name]
                    tile.border_title = game.title
                    tile.border_subtitle = f"{game.seats[0]} to {game.seats[-1]} players"
                    yield Picture(look.paint_cover)
                    yield Static(look.tagline)
                    with Horizontal(classes="buttons"):
                        yield button("Play", f"play('{name}')", primary=True)
                        yield button("Lesson", f"lesson('{name}')")
                        yield button("Rules", f"rules('{name}')")
        with Horizontal(classes="buttons"):
            yield button("Continue your game", "continue", "c", primary=True)
            yield button("History", "history", "h")
            yield button("Settings", "settings", "s")
            yield button("Keys ?", "help", "?")
            yield button("Quit", "quit", "q")
        with Horizontal(id="bot-work", classes="buttons"):
            yield button("Tournament", "tournament", "t")
            yield button("Past tournaments", "past", "p")
            yield button("Bot lab", "lab", "b")

    def on_screen_resume(self) -> None:
        self.query_one("#continue").display = any(saves_dir().glob("*.json"))

    # Each screen is imported when it is first opened, so that this one appears sooner.
    def action_play(self, game: str) -> None:
        from cardhall.tui.screens.new_game import NewGameScreen

        self.app.push_screen(NewGameScreen(game))

    def action_lesson(self, game: str) -> None:
        from cardhall.tui.screens.lesson import LessonScreen

        self.app.push_screen(LessonScreen(game))

    def action_continue(self) -> None:
        from cardhall.tui.screens.saves import SavesScreen

        self.app.push_screen(SavesScreen())

    def action_history(self) -> None:
        from cardhall.tui.screens.history import HistoryScreen

        self.app.push_screen(HistoryScreen())

    def action_settings(self) -> None:
        from cardhall.tui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())

    def action_rules(self, game: str) -> None:
        from cardhall.tui.screens.rules import RulesScreen

        self.app.push_screen(RulesScreen(game, self.hall.config.rules(game)))

    def action_tournament(self) -> None:
        from cardhall.tui.screens.new_tournament import NewTournamentScreen

        self.app.push_screen(NewTournamentScreen())

    def action_past(self) -> None:
        from cardhall.tui.screens.past_tournaments import PastTournamentsScreen

        self.app.push_screen(PastTournamentsScreen())

    def action_lab(self) -> None:
        from cardhall.tui.screens.lab import LabScreen

        self.app.push_screen(LabScreen())

    def action_back(self) -> None:
        """There is nothing behind this screen."""

    def action_quit(self) -> None:
        self.app.exit()


def _paint_title(canvas: Canvas) -> None:
    width, height = (11, 7) if canvas.area.height >= 10 else (7, 3)
    top = (canvas.area.height - height) // 2
    for index, x in enumerate(spread(canvas.area, [width] * len("CARDHALL"), 1)):
        place = Region(x, top + index % 2, width, height)
        draw_card(canvas, place, Face("CARDHALL"[index], _INKS[index // 4]))
