"""The table's link as a QR code, for a friend's phone."""

from itertools import zip_longest
from pathlib import Path

import segno
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from cardhall.tui.screens.common import STYLES
from cardhall.tui.screens.dialogs import Dialog
from cardhall.tui.text.language import _
from cardhall.tui.widgets.frame import button

_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}
"""The character for two modules, one above the other, where 1 is dark. The light ones are drawn, so
that the code also works on a dark terminal that has no colours."""


def qr_code(link: str) -> str:
    """Returns the lines of a QR code, which must be shown in white on black."""
    rows = [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=2)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[1] * len(rows))
    return "\n".join("".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs)


class QrDialog(Dialog[None]):
    CSS_PATH = [*STYLES, Path(__file__).with_name("friends.tcss")]

    def __init__(self, link: str) -> None:
        super().__init__()
        self.heading, self._link = _("Scan this with a phone's camera"), link

    def content(self) -> ComposeResult:
        yield Static(qr_code(self._link), classes="qr", markup=False)
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c", primary=True)
