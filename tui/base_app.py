"""What the host's app and a guest's app share: the theme, the language, and input handling."""

from collections.abc import Sequence
from pathlib import Path

from textual import events
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.widgets import Button, OptionList

from cardhall.tui.drawing.ascii import AsciiFilter
from cardhall.tui.drawing.themes import PALETTES, THEMES, Appearance
from cardhall.tui.drawing.window import MIN_HEIGHT, MIN_WIDTH, UPRIGHT_HEIGHT, UPRIGHT_WIDTH
from cardhall.tui.preferences import CARD_SIZES, Preferences
from cardhall.tui.terminal.app import TerminalApp
from cardhall.tui.text.language import Reader, write_for
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.double_clicks import DoubleClickGuard

_FEW_COLOURS = ("standard", "windows")
"""The names that Rich has for terminals with only 16 colours."""
_KEEP_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"
"""The escape codes that make a terminal save its window title, and restore it."""


class BaseApp(TerminalApp):
    """The base class of the host's app and of a guest's app."""

    TITLE = "Cardhall"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [
        (0, "-tiny"),
        (UPRIGHT_WIDTH, "-narrow"),
        (MIN_WIDTH, "-usual"),
        (120, "-wide"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (MIN_HEIGHT, "-low"), (UPRIGHT_HEIGHT, "-tall")]

    def __init__(self, reader: Reader, *, by_touch: bool = False, has_gaps: bool = False) -> None:
        """`has_gaps` says that the terminal is known to leave gaps between its lines."""
        self.reader, self._by_touch, self._has_gaps = reader, by_touch, has_gaps
        self._ascii: list[LineFilter] = []
        self._window_title = ""
        self._double_clicks, self._press_was_stray = DoubleClickGuard(), False
        self.pressed_at = 0.0
        """The time at which the latest press of a mouse button arrived from the terminal."""
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)

    def configure(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.reader.choose(preferences.language, ascii_only=preferences.ascii)
        self._apply_theme()

    def set_window_title(self, title: str) -> None:
        if title == self._window_title:
            return
        if not self._window_title:
            self.write_to_terminal(_KEEP_TITLE)
        self.write_to_terminal(f"\x1b]2;{printable(title)}\x1b\\" if title else _RESTORE_TITLE)
        self._window_title = title

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and len(event.key) == 1:
            # Shortcuts work with Caps Lock on. Text fields read `character`, so they keep capitals.
            event.key = event.key.lower()
        if not self._is_stray_click(event):
            await super().on_event(event)

    def _is_stray_click(self, event: events.Event) -> bool:
        """Tells whether the event belongs to a double click whose target has changed."""
        if not isinstance(event, events.MouseDown | events.MouseUp) or event.is_forwarded:
            return False
        if isinstance(event, events.MouseDown):
            place, target, self.pressed_at = event.screen_offset, self._target_of(event), event.time
            self._press_was_stray = self._double_clicks.is_stray(place, event.time, target)
        return self._press_was_stray

    def _target_of(self, press: events.MouseDown) -> object:
        """Returns a value that identifies what a mouse press would hit.

        A `TableWidget` counts as one target here, because it guards its own spots.
        """
        try:
            widget, _region = self.get_widget_at(*press.screen_offset)
        except NoWidget:
            return self.screen
        if isinstance(widget, Button):
            return widget, widget.label
        return (widget, widget.option_count) if isinstance(widget, OptionList) else widget

    def on_load(self) -> None:
        write_for(self.reader)
        self.set_class(self._by_touch, "-touch")

    def on_unmount(self) -> None:
        self.set_window_title("")

    def _apply_theme(self) -> None:
        # With only 16 colours the green table turns grey, and text on it is hard to read.
        preferences, few_colours = self.preferences, self.console.color_system in _FEW_COLOURS
        theme = "contrast" if few_colours else preferences.theme
        wants_lines = (
            self._has_gaps if preferences.style == "auto" else preferences.style == "lines"
        )
        lines = wants_lines or preferences.ascii or few_colours or self.no_color
        size = CARD_SIZES.index(preferences.card_size)
        is_truecolour = self.console.color_system == "truecolor"
        self.appearance = Appearance(PALETTES[theme], lines, size, is_truecolour, self._by_touch)
        self.theme = THEMES[theme].name
        if self.preferences.ascii != bool(self._ascii):
            self._ascii = [AsciiFilter()] if self.preferences.ascii else []
            if self.is_running:
                self.refresh_css(animate=False)
