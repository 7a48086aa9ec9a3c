"""What all full screens share."""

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
    CSS_PATH: ClassVar[Path | None] = STYLES
    BINDINGS = [Binding("escape", "back"), Binding("f1", "help")]
    KEYS: ClassVar[dict[str, str]] = {
        N_("Tab"): N_("Next field or button"),
        N_("Enter"): N_("Open a list, or press a button"),
        N_("Arrows"): N_("Move within a list"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield TooSmall()

    def content(self) -> ComposeResult:
        raise NotImplementedError

    async def on_prune(self, event: Prune) -> None:
        # Textual would cancel them only after removing the widgets that they use.
        # No worker may use push_screen_wait: cancelling that can end the app's message loop.
        self.workers.cancel_node(self)

    def show_error(self, problem: str | BadInput) -> None:
        text = problem if isinstance(problem, str) else tell(problem)
        self.notify(printable(text), severity="error", markup=False, timeout=10)

    def keys(self) -> dict[str, str]:
        """Messages that are marked, and that the help translates."""
        return self.KEYS

    def action_back(self) -> None:
        if self.is_active:  # a double click must not close the screen below too
            self.app.pop_screen()

    def action_help(self) -> None:
        self.app.push_screen(guest_routes.keys({**self.keys(), N_("Ctrl+Q"): N_("Quit")}))
