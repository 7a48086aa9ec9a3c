"""The functions that make the few screens which a guest may open.

None of these screens reads or writes the host's files. A screen that a guest can see imports this
module, and never `routes`, which has every screen. `make lint` checks that.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.screen import Screen

from cardhall.engine import Action, Record
from cardhall.engine.core.options import Rules
from cardhall.tui.text.names import PlayerNames

if TYPE_CHECKING:
    from cardhall.ai.analysis.review import TurnReview
    from cardhall.tui.live.connection import Connection

DetailsRoute = Callable[["Connection", int, PlayerNames], Screen[None]]
"""The type of `routes.details`, which a screen is given only if its user owns this computer."""


def keys(keys: dict[str, str]) -> Screen[None]:
    """Makes the dialog that lists keys with their meanings."""
    from cardhall.tui.screens.dialogs import Help

    return Help(keys)


def rules(game: str, rules: Rules) -> Screen[None]:
    from cardhall.tui.screens.library.rules import RulesScreen

    return RulesScreen(game, rules)


def why(
    connection: "Connection",
    step: int,
    names: PlayerNames,
    hint: Sequence[Action] = (),
    *,
    details: DetailsRoute | None,
) -> Screen[None]:
    """Makes the dialog that explains the coach's advice, and may lead on to `details`."""
    from cardhall.tui.screens.review.why import WhyDialog

    return WhyDialog(connection, step, names, hint, details)


def review(record: Record, seat: int, names: PlayerNames) -> Screen[None]:
    from cardhall.tui.screens.review.review import ReviewScreen

    return ReviewScreen(record, seat, names)


def better_line(record: Record, turn: "TurnReview", names: PlayerNames) -> Screen[None]:
    """Makes the table that steps through what the coach would have done in a reviewed turn."""
    from cardhall.tui.screens.review.better_line import BetterLineScreen

    return BetterLineScreen(record, turn, names)


def retry(record: Record, turn: "TurnReview", names: PlayerNames) -> Screen[None]:
    """Makes the table at which the player tries a reviewed turn again."""
    from cardhall.tui.screens.puzzles.retry import RetryScreen

    return RetryScreen(record, turn, names)
