"""However the coach fails, a screen gets one kind of error, in words that it can show."""

from contextlib import closing

import pytest

from cardhall.ai.analysis.hint import ask_coach
from cardhall.engine import BadInput, new_game
from cardhall.tui.screens.coach import Coach
from tests.support.apps import app_on
from tests.support.loops import in_a_loop


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"choose": "raise KeyError(7)"}, r"^The coach, mine, failed \(KeyError: 7\)\.$"),
        ({"top": "1 / 0"}, "ZeroDivisionError"),
    ],
    ids=["crashes", "cannot-be-loaded"],
)
@in_a_loop
async def test_a_failure_is_raised_as_bad_input(own_bot, source, message):
    own_bot("mine", **source)
    view = new_game("primo", players=2, seed=1).view(0)
    coach = Coach(app_on(coach="mine"), "primo")
    with closing(coach), pytest.raises(BadInput, match=message):
        await coach.run(ask_coach, view)
