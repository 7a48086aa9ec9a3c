"""The base class of a screen that is a picture beside a list of ways to go on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import TopBar, keyed_button, keys_button


class Entry(NamedTuple):
    """One line of a menu."""

    name: str
    label: str
    """The button's label, with `&` before its key."""
    about: str
    """What the entry is, or how far the player has come in it."""
    screen: Callable[[], Screen[None]]
    is_shown: bool = True


class MenuScreen(BaseScreen):
    AUTO_FOCUS = "#entries Button"
    BINDINGS = [
        Binding("up", "app.focus_previous", priority=True),
        Binding("down", "app.focus_next", priority=True),
    ]
    KEYS = {
        N_("Tab, arrows"): N_("Next button"),
        N_("Enter"): N_("Press it"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back"),
    }

    def heading(self) -> str:
        raise NotImplementedError

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        """Draws the picture beside the entries."""
        raise NotImplementedError

    def content(self) -> ComposeResult:
        yield TopBar(self.heading(), keys_button())
        with Horizontal(id="menu"):
            yield CanvasWidget(self.paint)
            with VerticalScroll(id="entries", can_focus=False):
                for entry in self.entries():
                    with Horizontal(classes="entry", id=f"entry-{entry.name}") as line:
                        line.display = entry.is_shown
                        yield keyed_button(entry.label, f"open('{entry.name}')")
                        yield Static(entry.about, markup=False)
        with Horizontal(classes="buttons"):
            yield keyed_button(_("&Back"), "back")

    def show_entries(self) -> None:
        """Brings the entries' words and the picture up to date."""
        for entry in self.entries():
            self.query(f"#entry-{entry.name}").set(display=entry.is_shown)
            for about in self.query(f"#entry-{entry.name} Static").results(Static):
                about.update(entry.about)
        for picture in self.query(CanvasWidget):
            picture.repaint()

    def action_open(self, name: str) -> None:
        entry = next(entry for entry in self.entries() if entry.name == name)
        try:
            if self.is_active and entry.is_shown:
                self.app.push_screen(entry.screen())
        except BadInput as error:
            self.show_error(error)
