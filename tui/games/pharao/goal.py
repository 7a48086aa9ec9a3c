"""The words in which puzzles and the live coach state the goal of a turn of Oh, Pharao!"""

from cardhall.engine.core.messages import N_
from cardhall.tui.table.presenter import GoalWords
from cardhall.tui.text.language import _

WORDS = GoalWords(
    task=lambda view, goal: _("Build your pyramids up to {goal} points in all.", goal=goal),
    shortfall=lambda built, possible: _(
        "You have {built} points standing, and {possible} were possible.",
        built=built,
        possible=possible,
    ),
    ideas={
        "build": N_("Build next. The largest build need not be the best."),
        "joker": N_("Swap a number for a joker next."),
    },
)
