"""The base class of every screen that fills the window."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.messages import Prune

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.common import STYLES, CommonScreen
from cardhall.tui.text.language import tell
from cardhall.tui.text.names import printable
from cardhall.tui.widgets.frame import TooSmall


class BaseScreen(CommonScreen[None]):
    """A full screen with a list of its keys, Esc to go back, and the too-small notice."""

    CSS_PATH: ClassVar[list[Path] | None] = STYLES  # type: ignore[assignment]
    BINDINGS = [Binding("escape", "back"), Binding("f1", "help")]
    KEYS: ClassVar[dict[str, str]] = {
        N_("Tab"): N_("Next field or button"),
        N_("Enter"): N_("Open a list, or press a button"),
        N_("Arrows"): N_("Move within a list"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }
    """The keys that the help dialog lists, each with its meaning."""

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield TooSmall()

    def content(self) -> ComposeResult:
        """Yields the screen's widgets. A subclass overrides this instead of `compose`."""
        raise NotImplementedError

    async def on_prune(self, event: Prune) -> None:
        # Textual would cancel the workers only after removing the widgets that they use.
        # No worker may use push_screen_wait: cancelling that can end the app's message loop.
        self.workers.cancel_node(self)

    def show_error(self, problem: str | BadInput) -> None:
        """Shows an error as a notification, in plain text."""
        text = problem if isinstance(problem, str) else tell(problem)
        self.notify(printable(text), severity="error", markup=False, timeout=10)

    def keys(self) -> dict[str, str]:
        """Returns the keys and their meanings for the help dialog, which translates them."""
        return self.KEYS

    def action_back(self) -> None:
        if self.is_active:  # a double click must not close the screen below too
            self.app.pop_screen()

    def action_help(self) -> None:
        self.app.push_screen(guest_routes.keys({**self.keys(), N_("Ctrl+Q"): N_("Quit")}))
