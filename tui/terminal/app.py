"""A Textual app with the additions and repairs that need Textual's private names."""

from contextlib import nullcontext
from typing import Any

from rich.color import ColorSystem
from rich.console import RenderableType
from textual._context import active_message_pump
from textual.app import App
from textual.css.query import NoMatches
from textual.filter import Monochrome, NoColor
from textual.screen import Screen
from textual.widget import Widget

from cardhall.tui.terminal.redraw import with_exact_rendering
from cardhall.tui.terminal.widgets import is_being_removed

_COLOUR_SYSTEMS = {
    "standard": ColorSystem.STANDARD,
    "256": ColorSystem.EIGHT_BIT,
    "truecolor": ColorSystem.TRUECOLOR,
}


class TerminalApp(App[None]):
    """An app that redraws only changed cells, and can write escape codes to its terminal."""

    def write_to_terminal(self, codes: str) -> None:
        """Sends escape codes straight to the terminal. Does nothing before the app has started."""
        if self._driver:
            self._driver.write(codes)

    def use_colour_system(self, name: str) -> None:
        """Draws with the named colour system of Rich, such as "256".

        Textual reads the colour system and NO_COLOR from the environment of this process, which
        says nothing about a remote terminal.
        """
        self.console._color_system = _COLOUR_SYSTEMS[name]
        self.no_color = False
        self._filters = [
            line_filter
            for line_filter in self._filters
            if not isinstance(line_filter, Monochrome | NoColor)
        ]

    def push_screen(self, screen: Any, callback: Any = None, *args: Any, **kwargs: Any) -> Any:
        """Opens a screen, and lets the screen below it run the `callback` with its answer.

        For a call from a worker or a key binding, Textual would let the app run the callback. A
        busy app may do that only after the screen below has closed and has lost its widgets.
        """
        with self.screen._context() if callback else nullcontext():
            return super().push_screen(screen, callback, *args, **kwargs)

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        super()._display(screen, with_exact_rendering(renderable))

    def _handle_exception(self, error: Exception) -> None:
        """Ends the app with the error, unless a widget that is going away misses its children.

        A widget gets no children if it is removed, or the app is quit, while it is being built. It
        is mounted all the same, and its queries then raise NoMatches. Textual's Select does this.
        """
        source = active_message_pump.get(None)
        is_going_away = self._exit or (isinstance(source, Widget) and is_being_removed(source))
        if not (is_going_away and isinstance(error, NoMatches)):
            super()._handle_exception(error)
