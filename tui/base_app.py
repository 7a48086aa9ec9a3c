"""What the host's app and a guest's have in common: the look, the language and the terminal."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import RenderableType
from textual import events
from textual._context import active_message_pump
from textual.app import App
from textual.css.query import NoMatches
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, OptionList

from cardhall.tui.drawing.ascii import AsciiFilter
from cardhall.tui.drawing.themes import PALETTES, THEMES, Appearance
from cardhall.tui.preferences import CARD_SIZES, Preferences
from cardhall.tui.redraw import exact
from cardhall.tui.text.language import Reader, write_for
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.double_clicks import DoubleClickGuard
from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH

_FEW_COLOURS = ("standard", "windows")
_KEEP_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"


class BaseApp(App[None]):
    TITLE = "Cardhall"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (MIN_WIDTH, "-usual"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (MIN_HEIGHT, "-low"), (36, "-tall")]

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._ascii: list[LineFilter] = []
        self._announced = ""
        self._double_clicks, self._press_was_stray = DoubleClickGuard(), False
        self.pressed_at = 0.0
        """When the latest press of a mouse button arrived."""
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)

    def configure(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.reader.choose(preferences.language, ascii_only=preferences.ascii)
        self._apply_theme()

    def announce(self, title: str) -> None:
        if self._driver and title != self._announced:
            keep = "" if self._announced else _KEEP_TITLE
            self._driver.write(
                f"{keep}\x1b]2;{printable(title)}\x1b\\" if title else _RESTORE_TITLE
            )
            self._announced = title

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and len(event.key) == 1:
            # Caps Lock changes nothing. A text field reads `character`, and keeps its capitals.
            event.key = event.key.lower()
        if not self._is_stray_click(event):
            await super().on_event(event)

    def _is_stray_click(self, event: events.Event) -> bool:
        """Tells whether this is the press or the release of a double click's stray second half."""
        if not isinstance(event, events.MouseDown | events.MouseUp) or event.is_forwarded:
            return False
        if isinstance(event, events.MouseDown):
            place, target, self.pressed_at = event.screen_offset, self._target_of(event), event.time
            self._press_was_stray = self._double_clicks.is_stray(place, event.time, target)
        return self._press_was_stray

    def _target_of(self, press: events.MouseDown) -> object:
        """Identifies what a press would hit. A `TableWidget` tells its own spots apart."""
        try:
            widget, _region = self.get_widget_at(*press.screen_offset)
        except NoWidget:
            return self.screen
        if isinstance(widget, Button):
            return widget, widget.label
        return (widget, widget.option_count) if isinstance(widget, OptionList) else widget

    def on_load(self) -> None:
        write_for(self.reader)

    def on_unmount(self) -> None:
        self.announce("")

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        super()._display(screen, exact(renderable))

    def _handle_exception(self, error: Exception) -> None:
        """A widget gets no children if it is removed, or the app is quit, while it is built. It
        still starts and then misses them, as Textual's own Select does. That is no crash."""
        source = active_message_pump.get(None)
        going = self._exit or (isinstance(source, Widget) and source._pruning)
        if not (going and isinstance(error, NoMatches)):
            super()._handle_exception(error)

    def _apply_theme(self) -> None:
        # Among 16 colours the felt turns grey, and little can be read on that.
        preferences, few_colours = self.preferences, self.console.color_system in _FEW_COLOURS
        theme = "contrast" if few_colours else preferences.theme
        lines = preferences.style == "lines" or preferences.ascii or few_colours or self.no_color
        size = CARD_SIZES.index(preferences.card_size)
        self.appearance = Appearance(
            PALETTES[theme], lines, size, self.console.color_system == "truecolor"
        )
        self.theme = THEMES[theme].name
        if self.preferences.ascii != bool(self._ascii):
            self._ascii = [AsciiFilter()] if self.preferences.ascii else []
            if self.is_running:
                self.refresh_css(animate=False)
