"""The first screen."""

from rich.style import Style
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.widgets import Static

from cardhall.engine.games import GAMES
from cardhall.tui.canvas import Canvas, spread
from cardhall.tui.cards import Face, draw_card
from cardhall.tui.games import LOOKS
from cardhall.tui.screens.base import HallScreen
from cardhall.tui.screens.new_game import NewGameScreen
from cardhall.tui.screens.rules import RulesScreen
from cardhall.tui.widgets.frame import button
from cardhall.tui.widgets.picture import Picture

_INKS = [Style.parse("#9c1c1c on #fbf5e0"), Style.parse("#1f3c88 on #fbf5e0")]


class HomeScreen(HallScreen):
    BINDINGS = [
        Binding("t", "tournament"),
        Binding("p", "past"),
        Binding("q", "app.quit"),
        Binding("left,up", "app.focus_previous"),
        Binding("right,down", "app.focus_next"),
    ]
    KEYS = {
        "Tab, arrows": "Next button",
        "Enter": "Press it",
        "t": "New tournament",
        "p": "Past tournaments",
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
                        yield button(f"Play {game.title}", f"play('{name}')", primary=True)
                        yield button("Rules", f"rules('{name}')")
        with Horizontal(classes="buttons"):
            yield button("Tournament", "tournament", "t")
            yield button("Past tournaments", "past", "p")
            yield button("Keys ?", "help", "?")
            yield button("Quit", "quit", "q")

    def action_play(self, game: str) -> None:
        self.app.push_screen(NewGameScreen(game))

    def action_rules(self, game: str) -> None:
        self.app.push_screen(RulesScreen(game, self.hall.config.rules(game)))

    # The tournament screens load numpy, which a player should not wait for.
    def action_tournament(self) -> None:
        from cardhall.tui.screens.new_tournament import NewTournamentScreen

        self.app.push_screen(NewTournamentScreen())

    def action_past(self) -> None:
        from cardhall.tui.screens.past_tournaments import PastTournamentsScreen

        self.app.push_screen(PastTournamentsScreen())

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
