"""Decides whether the live coach objects to a turn that the player is about to end."""

from cardhall.ai.analysis.judge import MoveReview, Verdict, judge
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import BotMaker


def object_to(coach: BotMaker, moment: Moment) -> MoveReview | None:
    """Objects if the turn is a mistake, or if the coach's stronger line sheds or builds more.

    Holding cards back is no fault in itself, since the coach often does so too.
    """
    review, school = judge(coach, moment), TACTICS[moment.view.game].school
    if review.verdict >= Verdict.MISTAKE:
        return review
    # The first theme's idea is the one about achieving the most in a turn.
    achieves_more = school and review.reason and review.reason.idea == school.themes[0].idea
    return review if achieves_more else None
