"""What all screens share, and the dialogs that any of them may open."""

from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.messages import Prune
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from cardhall.tui.widgets.frame import MIN_HEIGHT, MIN_WIDTH, TooSmall, button
from cardhall.tui.words import printable

if TYPE_CHECKING:
    from textual.layout import DockArrangeResult

    from cardhall.tui.app import Cardhall

T = TypeVar("T")
_STYLES = Path(__file__).with_name("screens.tcss")


class Roomy(Screen[T]):
    """Lays out for no less than the minimum: Textual divides by zero in a squeezed widget."""

    def arrange(self, size: Size, _optimal: bool = False) -> "DockArrangeResult":
        return super().arrange(Size(max(size.width, MIN_WIDTH), max(size.height, MIN_HEIGHT)))


class HallScreen(Roomy[None]):
    CSS_PATH: ClassVar[Path | None] = _STYLES
    BINDINGS = [Binding("escape", "back"), Binding("question_mark,f1", "help")]
    KEYS: ClassVar[dict[str, str]] = {
        "Tab": "Next field or button",
        "Enter": "Open a list, or press a button",
        "Arrows": "Move within a list",
        "Esc": "Back",
    }

    @property
    def hall(self) -> "Cardhall":
        return cast("Cardhall", self.app)

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield TooSmall()

    def content(self) -> ComposeResult:
        raise NotImplementedError

    async def on_prune(self, event: Prune) -> None:
        # Textual would cancel them only after removing the widgets that they use.
        # No worker may use push_screen_wait: cancelling that can end the app's message loop.
        self.workers.cancel_node(self)

    def complain(self, problem: object) -> None:
        self.notify(printable(str(problem)), severity="error", markup=False, timeout=10)

    def keys(self) -> dict[str, str]:
        return self.KEYS

    def action_back(self) -> None:
        if self.is_active:  # a double click must not close the screen below too
            self.app.pop_screen()

    def action_help(self) -> None:
        self.app.push_screen(Help({**self.keys(), "Ctrl+Q": "Quit"}))


class Dialog(ModalScreen[T | None], Roomy[T | None]):
    """A box over the screen. It is dismissed with its answer, or with None."""

    CSS_PATH = _STYLES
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
        raise NotImplementedError

    def action_answer(self, answer: T | None) -> None:
        if self.is_active:  # a double click must not close the screen below too
            self.dismiss(answer)


class Confirm(Dialog[bool]):
    def __init__(self, question: str, yes: str, no: str) -> None:
        super().__init__()
        self._question, self._yes, self._no = question, yes, no

    def content(self) -> ComposeResult:
        yield Static(self._question, markup=False)
        with Horizontal(classes="buttons"):
            yield button(self._no, "answer(False)", primary=True)
            yield button(self._yes, "answer(True)")


class Notice(Dialog[bool]):
    def __init__(self, heading: str, text: str, label: str) -> None:
        super().__init__()
        self.heading, self._text, self._label = heading, text, label

    def content(self) -> ComposeResult:
        yield Static(self._text, markup=False)
        with Horizontal(classes="buttons"):
            yield button(self._label, "answer(True)", primary=True)


class Help(Dialog[None]):
    heading = "Keys"

    def __init__(self, keys: dict[str, str]) -> None:
        super().__init__()
        self._keys = keys

    def content(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        for key, meaning in self._keys.items():
            table.add_row(Text(key, style="bold"), meaning)
        yield Static(table)
        with Horizontal(classes="buttons"):
            yield button("Close", "answer(None)", primary=True)
