"""The only screens that a guest's table can open. None of them reads or writes the host's files."""

from collections.abc import Sequence

from textual.screen import Screen

from cardhall.engine import Action
from cardhall.tui.live.connection import Connection
from cardhall.tui.screens.review.why import WhyDialog
from cardhall.tui.screens.routes import better_line, keys, retry, review, rules
from cardhall.tui.text.names import PlayerNames

__all__ = ["better_line", "keys", "retry", "review", "rules", "why"]


def why(
    connection: Connection, step: int, names: PlayerNames, hint: Sequence[Action] = ()
) -> Screen[None]:
    return WhyDialog(connection, step, names, hint, details=False)
