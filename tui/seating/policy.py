"""What each kind of table allows and shows, which depends on who could be cheated at it."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Policy:
    gives_forced_answers: bool
    """Whether a question with one answer is answered without asking."""
    shows_deal: bool
    """Whether the deal's number is shown during play. It is enough to look up every hand."""
    allows_help: bool = True
    """Whether a person may ask for hints and their reasons, and undo actions."""
    undoes_others: bool = True
    """Whether an undo may go back past a revealed card, or past another seat's action."""
    waits_for_screens: bool = True
    """Whether a bot's action waits until every screen has shown the one before."""


ALONE = Policy(gives_forced_answers=True, shows_deal=True)
"""The policy for one person among bots, or for bots only. Nobody can be cheated there."""
SHARED = Policy(gives_forced_answers=False, shows_deal=False)
"""The policy for several people at one keyboard. Everyone is asked even if they have no choice,
since skipping a question would tell the others what a hand lacks."""
TRUSTING = Policy(gives_forced_answers=True, shows_deal=False)
"""The policy for several people who do not hide their hands from each other."""
HOSTED = replace(SHARED, allows_help=False, undoes_others=False, waits_for_screens=False)
"""The policy for people who each have a screen. Every screen keeps its own pace."""
HOSTED_WITH_HELP = replace(HOSTED, allows_help=True)
