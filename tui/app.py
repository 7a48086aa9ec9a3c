"""The full-screen app."""

from collections.abc import Callable, Sequence
from gettext import NullTranslations

from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from cardhall.tournaments.config.merged import Config
from cardhall.tui.drawing.ascii import AsciiFilter
from cardhall.tui.drawing.themes import THEMES
from cardhall.tui.preferences import Preferences, load_config
from cardhall.tui.screens import routes
from cardhall.tui.screens.context import Routes
from cardhall.tui.screens.home import HomeScreen
from cardhall.tui.text.language import tell, use_language
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH

_PLUG_IN_SECONDS = 1.0
"""How long a screen may wait for a plug-in that is still being imported."""


class Cardhall(App[None]):
    """Screens know it only as a `Context`."""

    TITLE = "Cardhall"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (MIN_WIDTH, "-usual"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (MIN_HEIGHT, "-low"), (36, "-tall")]

    routes: Routes = routes
    translations = NullTranslations()

    def __init__(
        self,
        config: Config,
        preferences: Preferences,
        first: Callable[[], Screen[None]] | None = None,
    ) -> None:
        """`first` makes a screen to open over the home screen."""
        self._first = first
        self._ascii: list[LineFilter] = []
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)
        self.config = config
        self.configure(preferences)

    def configure(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._apply_theme()

    def reload_config(self) -> None:
        """The preferences follow, since they come from it and name its bots."""
        self.config, preferences = load_config(self.config.extra)
        self.configure(preferences)
        self._meet_config()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen()

    def on_load(self) -> None:
        use_language(self.translations)

    async def on_mount(self) -> None:
        if self._first:
            await self.push_screen(self._first())

    def on_ready(self) -> None:
        self._meet_config()

    def _meet_config(self) -> None:
        self.config.bots.strategies.patience = _PLUG_IN_SECONDS
        self.config.bots.begin_loading()
        for warning in self.config.warnings:
            self.notify(printable(tell(warning)), severity="warning", markup=False, timeout=15)

    def _apply_theme(self) -> None:
        # Among 16 colours the felt turns grey, and little can be read on that.
        few_colours = self.console.color_system in ("standard", "windows")
        self.theme = THEMES["contrast" if few_colours else self.preferences.theme].name
        if self.preferences.ascii != bool(self._ascii):
            self._ascii = [AsciiFilter()] if self.preferences.ascii else []
            if self.is_running:
                self.refresh_css(animate=False)
