"""Decides whether the live coach objects to a turn that the player is about to end."""

from dataclasses import dataclass

from cardhall.ai.analysis.judge import Verdict, judge
from cardhall.ai.analysis.puzzles import achieved
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.protocol.bot import BotMaker


@dataclass(frozen=True)
class Objection:
    """The live coach's reason for stopping a player from ending a turn."""

    cost: float
    """The winning chance that the turn would give away."""
    achieved: int
    """What the player's actions achieve: the cards shed, or the points in their pyramids."""
    possible: int
    """What the coach's actions would achieve. They may be stronger without achieving more."""


def object_to(coach: BotMaker, moment: Moment) -> Objection | None:
    """Objects if the turn is a mistake, or if the coach's stronger line sheds or builds more.

    Holding cards back is no fault in itself, since the coach often does so too.
    """
    review = judge(coach, moment)
    if review.verdict is Verdict.BEST:
        return None
    done, possible = achieved(moment.view, moment.played), achieved(moment.view, review.better)
    if review.verdict is Verdict.FINE and possible <= done:
        return None
    return Objection(review.cost, done, possible)
