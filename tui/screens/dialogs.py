"""The base class of all dialogs, and the dialogs that any screen may open."""

from collections.abc import Mapping
from typing import TypeVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from cardhall.tui.screens.common import STYLES, CommonScreen
from cardhall.tui.text.language import _
from cardhall.tui.widgets.frame import UPRIGHT_CLASS, TooSmall, button

T = TypeVar("T")


class Dialog(ModalScreen[T | None], CommonScreen[T | None]):
    """A box on top of a screen. It is dismissed with the user's answer, or with None after Esc."""

    DEFAULT_CLASSES = UPRIGHT_CLASS
    CSS_PATH = [*STYLES]
    BINDINGS = [
        Binding("escape", "answer(None)"),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]
    heading = ""

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = self.heading
            yield from self.content()
        yield TooSmall()

    def content(self) -> ComposeResult:
        """Yields the widgets inside the box."""
        raise NotImplementedError

    def action_answer(self, answer: T | None) -> None:
        if self.is_active:  # a double click must not close the screen below too
            self.dismiss(answer)


class Confirm(Dialog[bool]):
    """A yes-or-no question, whose answer is True for yes. The button for no has the focus."""

    def __init__(self, question: str, yes: str, no: str) -> None:
        super().__init__()
        self._question, self._yes, self._no = question, yes, no

    def content(self) -> ComposeResult:
        yield Static(self._question, markup=False)
        with Horizontal(classes="buttons"):
            yield button(self._no, "answer(False)", "n", primary=True)
            yield button(self._yes, "answer(True)", "y")


class Help(Dialog[None]):
    """A dialog that lists the keys of a screen, with their meanings."""

    def __init__(self, keys: dict[str, str]) -> None:
        super().__init__()
        self.heading, self._keys = _("Keys"), keys

    def content(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        for key, meaning in self._keys.items():
            table.add_row(Text(_(key), style="bold"), Text(_(meaning)))
        with VerticalScroll(can_focus=False):
            yield Static(table)
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c", primary=True)


class MenuDialog(Dialog[str]):
    """A dialog with the buttons for which a top bar has no room. Its answer is a screen action."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        """Offers each action of `labels` under its label."""
        super().__init__()
        self.heading, self._labels = _("Menu"), labels

    def content(self) -> ComposeResult:
        for action, label in self._labels.items():
            yield button(label, f"answer('{action}')")
        yield button(_("Close"), "answer(None)", "c", primary=True)
