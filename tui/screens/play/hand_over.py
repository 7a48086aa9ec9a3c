"""The dialog that is shown while one person passes the keyboard to the next."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from cardhall.engine import View
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.screens.log import tell_digest
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Digest
from cardhall.tui.widgets.frame import button


class HandOver(Dialog[str]):
    """A dialog that names the next person, and tells what they missed. It shows no hidden card."""

    AUTO_FOCUS = "Button"

    def __init__(self, view: View, names: PlayerNames, digest: Digest) -> None:
        super().__init__()
        self.heading, self._view, self._names, self._digest = (
            _("Pass the keyboard"),
            view,
            names,
            digest,
        )

    def content(self) -> ComposeResult:
        name = self._names[self._view.to_move]
        if self._view.to_move == self._view.turn:
            text = _("{name} is next. Everyone else, look away.", name=name)
        else:
            text = _("{name} must answer out of turn. Everyone else, look away.", name=name)
        yield Static(text, classes="verdict", markup=False)
        with VerticalScroll(can_focus=False):
            yield Static(
                Text("\n").join(
                    tell_digest(self._digest, self._names, self.context.appearance.palette)
                )
            )
        with Horizontal(classes="buttons"):
            yield button(_("Show my cards"), "answer('show')", "s", primary=True)
            yield button(_("We trust each other"), "answer('trust')", "t")
