"""What differs between tables."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Policy:
    gives_forced_answers: bool
    """Whether a question with one answer is answered without asking."""
    shows_deal: bool
    """The deal's number is enough to look up every hand."""
    allows_peeking: bool
    """Whether a person may look at another seat's decisions, for the mark `assisted`."""
    allows_help: bool = True
    """Hints, their reasons, and undo."""
    undoes_others: bool = True
    """Whether an undo may go back past a revealed card, or past another seat's action."""
    waits_for_screens: bool = True
    """Whether a bot's action waits until every screen has shown the one before."""


ALONE = Policy(gives_forced_answers=True, shows_deal=True, allows_peeking=True)
"""For one person among bots, or for bots only: nobody can be cheated."""
SHARED = Policy(gives_forced_answers=False, shows_deal=False, allows_peeking=False)
"""For several people. Everyone is asked, since silence would tell the others what a hand lacks."""
TRUSTING = Policy(gives_forced_answers=True, shows_deal=False, allows_peeking=False)
"""For several people who do not hide their hands from each other."""
HOSTED = replace(SHARED, allows_help=False, undoes_others=False, waits_for_screens=False)
"""For people with a screen each. Every screen keeps its own pace, so that none holds up another."""
HOSTED_WITH_HELP = replace(HOSTED, allows_help=True)
