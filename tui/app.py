"""The full-screen app."""

import gc
from collections.abc import Callable, Sequence
from gettext import NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from cardhall.engine import BadInput
from cardhall.tournaments.config.toml_text import read_toml
from cardhall.tournaments.storage.paths import config_layers
from cardhall.tui.drawing.ascii import AsciiFilter
from cardhall.tui.drawing.themes import THEMES
from cardhall.tui.screens import routes
from cardhall.tui.screens.context import Routes
from cardhall.tui.screens.home import HomeScreen
from cardhall.tui.text.language import use_language
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH

if TYPE_CHECKING:
    from cardhall.tournaments.config.merged import Config
    from cardhall.tui.preferences import Preferences

_FIRST_FRAME_SECONDS = 0.1


class Cardhall(App[BadInput]):
    """Checking the config takes a quarter of the start, so the home screen is drawn before it.

    If the config then turns out bad, the app ends, and returns the error.
    """

    TITLE = "Cardhall"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (MIN_WIDTH, "-usual"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (MIN_HEIGHT, "-low"), (36, "-tall")]

    routes: Routes = routes
    translations = NullTranslations()
    config: "Config"
    preferences: "Preferences"

    def __init__(
        self, config_file: Path | None = None, first: Callable[[], Screen[None]] | None = None
    ) -> None:
        """`first` makes a screen to open over the home screen."""
        self._config_file, self._first = config_file, first
        self._ascii: list[LineFilter] = []
        tables = (read_toml(path).get("display") for path in config_layers(config_file))
        glance = {k: v for table in tables if isinstance(table, dict) for k, v in table.items()}
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)
        self._apply_theme(str(glance.get("theme")), ascii=glance.get("ascii") is True)

    def configure(self, config: "Config", preferences: "Preferences") -> "Cardhall":
        self.config, self.preferences = config, preferences
        self._apply_theme(preferences.theme, ascii=preferences.ascii)
        return self

    def on_load(self) -> None:
        use_language(self.translations)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen()

    async def on_mount(self) -> None:
        if self._first:
            await self.push_screen(self._first())

    def on_ready(self) -> None:
        self.set_timer(_FIRST_FRAME_SECONDS, self._finish_starting)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent) or self._finish_starting():
            await super().on_event(event)

    def _finish_starting(self) -> bool:
        """Returns whether there is a good config."""
        if not hasattr(self, "config") and self.return_value is None:
            from cardhall.tui.preferences import load_config

            try:
                self.configure(*load_config(self._config_file))
            except BadInput as error:
                self.exit(error)
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        return self.return_value is None

    def _apply_theme(self, theme: str, *, ascii: bool) -> None:
        # Among 16 colours the felt turns grey, and little can be read on that.
        few_colours = self.console.color_system in ("standard", "windows")
        self.theme = THEMES.get("contrast" if few_colours else theme, THEMES["dark"]).name
        if ascii != bool(self._ascii):
            self._ascii = [AsciiFilter()] if ascii else []
            if self.is_running:
                self.refresh_css(animate=False)
