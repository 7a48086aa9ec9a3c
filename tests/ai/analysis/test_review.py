"""Hints and the review of a game."""

from random import Random

import pytest

from cardhall.ai.analysis import review
from cardhall.ai.analysis.hint import suggest
from cardhall.ai.bots.simple import Greedy
from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Record
from tests.support.games import walk
from tests.support.positions import pharao, pharao_position, primo, primo_position

COACH = BotSpec("coach", "lookahead")


def line(bot, state):
    return list(map(str, suggest(bot, state.view(state.to_move), Random(0))))


def test_a_hint_stops_where_something_hidden_would_come_to_light():
    assert line(Greedy(), pharao(display="")) == ["score a", "draw"]
    assert line(Greedy(), primo("9y", "8y 7y 2b")) == ["play 8y A", "play 7y A", "end"]


def test_moments_are_split_at_each_new_card_and_include_answers_out_of_turn():
    actions = ["draw", "thief 1a 5", "allow", "discard 9"]
    record = Record("pharao", 0, list("abc"), actions=actions, start=pharao_position())
    found = [
        (each.turn, each.opens_turn, *map(str, each.played)) for each in review.moments(record, 0)
    ]
    assert found == [(1, True, "draw"), (1, False, "thief 1a 5"), (1, False, "discard 9")]
    assert [each.step for each in review.moments(record, 1)] == [2]


def test_a_missed_win_is_a_mistake():
    start = primo_position("9y", hands=["8y 7y", "8b"], piles=["", ""])
    [moment] = review.moments(Record("primo", 0, ["a", "b"], actions=["end"], start=start), 0)
    [suspect] = review.suspects([review.review_move(COACH, moment)])
    checked = review.confirm(suspect)
    assert (checked.chances, checked.cost, checked.is_mistake) == (0, 1, True)


@pytest.mark.slow
def test_noise_is_seldom_called_a_mistake():
    """Without a Take, it cannot matter in which of two empty slots a card is laid."""
    blamed = trials = 0
    for seed in range(60):
        for state, action in walk("primo", 2, seed, "greedy", {"take_count": 0}):
            if (
                action
                and action.kind == "play"
                and state.rows.count(()) > 1
                and not state.rows[action.row]
            ):
                twin = state.parse(f"play {action.card} {'ABCDEF'[5 - state.rows[::-1].index(())]}")
                moment = review.Moment(seed, 1, True, state.view(state.to_move), (action,))
                blamed += review.confirm(review.MoveReview(moment, (twin,))).is_mistake
                trials += 1
                break
    assert trials >= 20
    assert blamed <= 2
