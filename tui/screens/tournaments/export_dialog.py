"""The dialog that asks for the page title, the number format and the seeds of an export."""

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
_SEEDS = {False: N_("left out"), True: N_("included, which reveals the deals")}


class ExportChoice(TypedDict):
    title: str
    decimal_comma: bool
    seeds: bool


class ExportDialog(Dialog[ExportChoice]):
    AUTO_FOCUS = "#write"

    def __init__(self, *, decimal_comma: bool) -> None:
        super().__init__()
        self._decimal_comma = decimal_comma
        self.heading = _("Export")

    def content(self) -> ComposeResult:
        yield Static(f"{_(_ABOUT)}\n", markup=False)
        yield Field(_("Page title"), Input(placeholder=_("optional"), compact=True, id="title"))
        yield Field(_("CSV numbers"), select("numbers", translated(_NUMBERS), self._decimal_comma))
        yield Field(_("Seeds"), select("seeds", translated(_SEEDS), False))
        with Horizontal(classes="buttons"):
            yield button(_("Export"), "write", "e", primary=True)
            yield button(_("Back"), "answer(None)", "b")

    @on(Input.Submitted)
    def action_write(self) -> None:
        title = self.query_one(Input).value.strip()
        comma, seeds = (bool(self.query_one(name, Select).value) for name in ("#numbers", "#seeds"))
        self.action_answer(ExportChoice(title=title, decimal_comma=comma, seeds=seeds))
