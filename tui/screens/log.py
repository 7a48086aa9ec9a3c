"""The story of a game so far."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _
from cardhall.tui.text.words import Line
from cardhall.tui.widgets.frame import button


def story_text(story: Sequence[Line]) -> Text:
    return Text("\n").join(Text(line.text, style="bold" if line.loud else "") for line in story)


class LogDialog(Dialog[None]):
    BINDINGS = [Binding("l", "answer(None)")]

    def __init__(self, story: Sequence[Line]) -> None:
        super().__init__()
        self.heading, self._story = _("Log"), story

    def content(self) -> ComposeResult:
        with VerticalScroll() as scroll:
            scroll.anchor()
            yield Static(story_text(self._story) or _("Nothing has happened yet."))
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", primary=True)
