"""The full-screen app."""

from collections.abc import Callable, Sequence
from gettext import NullTranslations
from itertools import chain

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.rivals import read_rivals
from cardhall.tui.drawing.ascii import AsciiFilter
from cardhall.tui.drawing.portraits import dress_rivals
from cardhall.tui.drawing.themes import PALETTES, THEMES, Look
from cardhall.tui.preferences import CARD_SIZES, Preferences, load_config
from cardhall.tui.redraw import ExactUpdate
from cardhall.tui.screens import routes
from cardhall.tui.screens.context import Routes
from cardhall.tui.screens.home import HomeScreen
from cardhall.tui.text.language import tell, use_language
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH

_FEW_COLOURS = ("standard", "windows")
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
        self._use(config)
        self.configure(preferences)

    def configure(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._apply_theme()

    def reload_config(self) -> None:
        """The preferences follow, since they come from it and name its bots."""
        config, preferences = load_config(self.config.extra)
        self._use(config)
        self.configure(preferences)
        self._meet_config()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and len(event.key) == 1:
            # Caps Lock changes nothing. A text field reads `character`, and keeps its capitals.
            event.key = event.key.lower()
        await super().on_event(event)

    def on_load(self) -> None:
        use_language(self.translations)

    async def on_mount(self) -> None:
        if self._first:
            await self.push_screen(self._first())

    def on_ready(self) -> None:
        self._meet_config()

    def _use(self, config: Config) -> None:
        self.config, self.rivals = config, read_rivals(config)
        dress_rivals({name: rival.portrait for name, rival in self.rivals.items()})

    def _meet_config(self) -> None:
        self.config.bots.strategies.patience = _PLUG_IN_SECONDS
        self.config.bots.begin_loading()
        left_out = (each.line for each in self.config.problems if each.keys[0] == "rivals")
        for warning in chain(self.config.warnings, left_out):
            self.notify(printable(tell(warning)), severity="warning", markup=False, timeout=15)

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        if isinstance(renderable, ChopsUpdate):
            renderable = ExactUpdate(renderable.chops, renderable.spans, renderable.chop_ends)
        super()._display(screen, renderable)

    def _apply_theme(self) -> None:
        # Among 16 colours the felt turns grey, and little can be read on that.
        preferences, few_colours = self.preferences, self.console.color_system in _FEW_COLOURS
        theme = "contrast" if few_colours else preferences.theme
        lines = preferences.style == "lines" or preferences.ascii or few_colours or self.no_color
        size = CARD_SIZES.index(preferences.card_size)
        self.look = Look(PALETTES[theme], lines, size, self.console.color_system == "truecolor")
        self.theme = THEMES[theme].name
        if self.preferences.ascii != bool(self._ascii):
            self._ascii = [AsciiFilter()] if self.preferences.ascii else []
            if self.is_running:
                self.refresh_css(animate=False)
