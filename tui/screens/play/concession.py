"""The question that comes before any help in a rated game."""

from collections.abc import Callable

from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.text.language import _


def offer_to_concede(table: TableScreen, label: str, give_help: Callable[[], object]) -> None:
    """Says that help turns a rated game into a loss, and calls `give_help` if the player agrees.

    `label` is the text of the button that agrees.
    """

    def answered(sure: bool | None) -> None:
        if sure:
            give_help()

    price = _(
        "This game is rated. If you take help, it counts as a loss, and goes on as a casual game."
    )
    if table.is_active:
        table.app.push_screen(Confirm(price, label, _("Play on")), answered)
