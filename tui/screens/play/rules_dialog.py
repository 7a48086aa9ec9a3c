"""The dialog in which a game's rule options are changed."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal

from cardhall.engine.core.options import Rules
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _
from cardhall.tui.widgets.forms import RulesForm
from cardhall.tui.widgets.frame import button


class RulesDialog(Dialog[None]):
    def __init__(self, rules: Rules, keep: Callable[[Rules], None]) -> None:
        """Shows the options.

        `keep` is called with the chosen rules however the dialog is closed.
        """
        super().__init__()
        self.heading, self._form, self._keep = _("Rules"), RulesForm(rules), keep

    def content(self) -> ComposeResult:
        yield self._form
        with Horizontal(classes="buttons"):
            yield button(_("Done"), "answer(None)", "d", primary=True)

    def action_answer(self, answer: None) -> None:
        self._keep(self._form.rules)
        super().action_answer(answer)
