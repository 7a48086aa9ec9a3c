"""What the live coach has against a turn that is about to end."""

from dataclasses import dataclass

from cardhall.ai.analysis.judge import Verdict, judge
from cardhall.ai.analysis.puzzles import achieved
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.workers.spec import BotSpec


@dataclass(frozen=True)
class Objection:
    cost: float
    achieved: int
    possible: int
    """What the coach's line achieves. It may be stronger without achieving more."""


def object_to(coach: BotSpec, moment: Moment) -> Objection | None:
    """To a mistake, and to a smaller loss that can be counted on the table. To hold cards back
    is no fault in itself: the coach often does."""
    review = judge(coach, moment)
    if review.verdict is Verdict.BEST:
        return None
    done, possible = achieved(moment.view, moment.played), achieved(moment.view, review.better)
    if review.verdict is Verdict.FINE and possible <= done:
        return None
    return Objection(review.cost, done, possible)
