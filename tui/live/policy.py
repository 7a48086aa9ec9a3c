"""What differs between tables."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    gives_forced_answers: bool
    """Whether a question with one answer is answered without asking."""
    shows_deal: bool
    """The deal's number is enough to look up every hand."""
    allows_peeking: bool
    """Whether a person may look at another seat's decisions, for the mark `assisted`."""


ALONE = Policy(gives_forced_answers=True, shows_deal=True, allows_peeking=True)
"""For one person among bots, or for bots only: nobody can be cheated."""
SHARED = Policy(gives_forced_answers=False, shows_deal=False, allows_peeking=False)
"""For several people. Everyone is asked, since silence would tell the others what a hand lacks."""
TRUSTING = Policy(gives_forced_answers=True, shows_deal=False, allows_peeking=False)
"""For several people who do not hide their hands from each other."""
