"""The options of Oh, Pharao!, and the numbers that no option changes."""

from dataclasses import dataclass
from typing import Final

from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import Rules, option

SITES = "ab"
"""The names of the two places where each player can have a pyramid."""
HAND_SIZE: Final = 7
DISPLAY_SIZE: Final = 3
LAST_FIELD: Final = 10
IDLE_ROUNDS_TO_STEP: Final = 15
FINAL_SCORING_LEVELS: Final = 3
FORCED_SCORING_CARDS: Final = 12
OFFERS_PER_TURN: Final = 3
DIE_SIDES: Final = 6
_FIELDS = range(LAST_FIELD + 1)


@dataclass(frozen=True, eq=False)
class PharaoRules(Rules):
    thief_die: bool = option(
        False,
        True,
        label=N_("A Thief rolls a die"),
        help=N_("A thief must roll at least the pyramid's levels"),
    )
    collapse: str = option(
        "whole",
        "partial",
        [N_("whole"), N_("partial")],
        label=N_("A pyramid's collapse"),
        help=N_("How much of a broken pyramid falls"),
    )
    score_both: bool = option(
        False,
        True,
        label=N_("Score two in one turn"),
        help=N_("Both pyramids may be scored in one turn"),
    )
    forced_scoring: bool = option(
        False,
        True,
        label=N_("Must score at 12 cards"),
        help=N_("A pyramid of 12 or more cards must be scored"),
    )
    three_levels_from: int | str = option(
        "never",
        6,
        [N_("never"), *_FIELDS],
        label=N_("Need 3 levels from field"),
        help=N_("The field from which two levels cannot be scored"),
    )
    spare_discard: bool = option(
        False,
        True,
        label=N_("Discard with any hand"),
        help=N_("A turn may end with a discard at any hand size"),
    )
    display_unique: str = option(
        "numbers",
        "all",
        [N_("numbers"), N_("all")],
        label=N_("No doubles on display"),
        help=N_("Which cards the display never shows twice"),
    )
    trading: bool = option(
        False, True, label=N_("Trading"), help=N_("Players may offer one or two cards for one")
    )
    two_pyramids_from: int = option(
        3,
        3,
        _FIELDS,
        label=N_("Two pyramids from field"),
        help=N_("The field from which a player may own two pyramids"),
    )

    def needs_three_levels(self, overseer: int) -> bool:
        """Tells whether a pyramid needs three levels to score, with the overseer on this field."""
        return isinstance(self.three_levels_from, int) and overseer >= self.three_levels_from
