"""The full-screen app."""

from collections.abc import Callable, Sequence

from textual.app import App
from textual.filter import LineFilter

from cardhall.tournaments.config import Config
from cardhall.tui.ascii import AsciiFilter
from cardhall.tui.display import Display
from cardhall.tui.screens.base import HallScreen
from cardhall.tui.screens.home import HomeScreen
from cardhall.tui.themes import THEMES
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH


class Cardhall(App[None]):
    TITLE = "Cardhall"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (MIN_WIDTH, "-usual"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (MIN_HEIGHT, "-low"), (36, "-tall")]

    def __init__(
        self, config: Config, settings: Display, first: Callable[[], HallScreen] | None = None
    ) -> None:
        """`first` makes a screen to open over the home screen."""
        self.config, self.settings, self._first = config, settings, first
        self._ascii = [AsciiFilter()] if settings.ascii else []
        super().__init__()
        self.register_theme(THEMES[settings.theme])
        self.theme = THEMES[settings.theme].name

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def on_mount(self) -> None:
        self.push_screen(HomeScreen())
        if self._first:
            self.push_screen(self._first())
