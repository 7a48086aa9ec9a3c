"""The dialog that asks for the page title and the number format of a tournament's export."""

from typing import TypedDict

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Select, Static

from cardhall.engine.core.messages import N_
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _
from cardhall.tui.widgets.forms import Field, select, translated
from cardhall.tui.widgets.frame import button

_ABOUT = N_("A web page, CSV and Markdown go into its folder, in place of any earlier export.")
_NUMBERS = {False: N_("with a point: 0.5"), True: N_("with a comma, for German Excel: 0,5")}


class ExportChoice(TypedDict):
    title: str
    decimal_comma: bool


class ExportDialog(Dialog[ExportChoice]):
    AUTO_FOCUS = "#write"

    def __init__(self) -> None:
        super().__init__()
        self.heading = _("Export")

    def content(self) -> ComposeResult:
        yield Static(f"{_(_ABOUT)}\n", markup=False)
        yield Field(_("Page title"), Input(placeholder=_("optional"), compact=True, id="title"))
        yield Field(_("CSV numbers"), select("numbers", translated(_NUMBERS), False))
        with Horizontal(classes="buttons"):
            yield button(_("Export"), "write", "e", primary=True)
            yield button(_("Back"), "answer(None)", "b")

    @on(Input.Submitted)
    def action_write(self) -> None:
        title, comma = self.query_one(Input).value.strip(), bool(self.query_one(Select).value)
        self.action_answer(ExportChoice(title=title, decimal_comma=comma))
