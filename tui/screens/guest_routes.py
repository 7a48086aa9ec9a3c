"""The functions that make the few screens which a guest may open.

None of these screens reads or writes the host's files. A screen that a guest can see imports this
module, and never `routes`, which has every screen. `make lint` checks that.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.screen import Screen

from cardhall.engine import Action, Record, View
from cardhall.engine.core.options import Rules
from cardhall.tui.text.names import PlayerNames

if TYPE_CHECKING:
    from cardhall.ai.analysis.puzzles import Puzzle
    from cardhall.ai.analysis.review import TurnReview
    from cardhall.tui.live.connection import Connection
    from cardhall.tui.table.presenter import KnownCards

PuzzlesRoute = Callable[[str, str], Screen[None]]
"""The type of `routes.puzzles`, which a screen is given only if its user owns this computer."""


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
) -> Screen[None]:
    """Makes the dialog that explains the coach's advice."""
    from cardhall.tui.screens.review.why import WhyDialog

    return WhyDialog(connection, step, names, hint)


def review(
    record: Record, seat: int, names: PlayerNames, stand_in_steps: frozenset[int] = frozenset()
) -> Screen[None]:
    """Makes the review of a seat's turns. A stored record itself says what its stand-ins did."""
    from cardhall.tui.screens.review.review import ReviewScreen

    return ReviewScreen(record, seat, names, stand_in_steps)


def retry(record: Record, turn: "TurnReview", names: PlayerNames) -> Screen[None]:
    """Makes the table at which the player tries a reviewed turn again."""
    from cardhall.tui.screens.puzzles.retry import RetryScreen

    return RetryScreen(record, turn.number, turn.worst, names)


def play_out(view: View, weaker: Sequence[Action], better: Sequence[Action]) -> Screen[None]:
    """Makes the dialog in which bots finish the game after each of two lines."""
    from cardhall.tui.screens.review.play_out import PlayOutDialog

    return PlayOutDialog(view, weaker, better)


def known_cards(known: "KnownCards") -> Screen[None]:
    from cardhall.tui.screens.known_cards import KnownCardsDialog

    return KnownCardsDialog(known)


def strategy(game: str, idea: str = "", puzzles: PuzzlesRoute | None = None) -> Screen[None]:
    """Makes the strategy pages, open at an idea or at the first. They may lead on to `puzzles`."""
    from cardhall.tui.screens.library.strategy import StrategyScreen

    return StrategyScreen(game, idea, puzzles)


def puzzle(puzzle: "Puzzle", rivals: Sequence[str]) -> Screen[None]:
    """Makes the table of one puzzle, which does not count for the player's progress."""
    from cardhall.tui.screens.puzzles.puzzle import PuzzleScreen

    return PuzzleScreen(puzzle, rivals)
