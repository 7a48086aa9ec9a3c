"""The coach's verdicts, and what they add up to."""

from dataclasses import astuple

import pytest

from cardhall.ai.analysis.judge import MoveReview, Verdict, judge
from cardhall.ai.analysis.objection import object_to
from cardhall.ai.analysis.review import TurnReview, account, accuracy
from cardhall.ai.analysis.turns import turns_of
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from tests.support.positions import pharao_position, play, primo, primo_position

COACH = BotSpec.of("master", "master")
FOUR_FIT = primo_position(
    "9y",
    hands=["8y 7y 6b 5b 1y 2b", "5y 4b 10y 3b 3y 12b"],
    piles=["1b 11y 4y 4y 9b 9b 10b 10b", "2y 2y 6y 6y 7b 7b 11b 11b"],
)


def record_of(start, *actions):
    players = list("abc")[: len(start["hands"])]
    return Record(start["game"], 0, players, actions=list(actions), start=start)


def moment_of(start, *actions):
    return turns_of(record_of(start, *actions))[0].moments[0]


def turn_that_cost(cost, seat=0):
    return TurnReview(seat, 1, (MoveReview(None, 0.5 + cost / 2, 0.5 - cost / 2),))


def test_a_turn_is_split_wherever_its_player_learns_something():
    [turn] = turns_of(record_of(pharao_position(), "draw", "thief 1a 5", "allow", "discard 9"))
    moments = [(each.step, *map(str, each.played)) for each in turn.moments]
    assert moments == [(0, "draw"), (1, "thief 1a 5"), (3, "discard 9")]


def test_a_missed_win_is_a_blunder_and_the_win_is_best():
    start = primo_position("9y", hands=["8y 7y", "8b"], piles=["", ""])
    missed = judge(COACH, moment_of(start, "end"))
    assert missed.verdict is Verdict.BLUNDER
    assert list(map(str, missed.better)) == ["play 8y A", "play 7y A"]
    won = judge(COACH, moment_of(start, "play 8y A", "play 7y A"))
    assert (won.after, won.verdict) == (1, Verdict.BEST)


def test_a_pass_with_four_playable_cards_is_a_mistake():
    assert judge(COACH, moment_of(FOUR_FIT, "end")).verdict >= Verdict.MISTAKE


def test_a_verdict_does_not_depend_on_hidden_cards():
    swapped = FOUR_FIT | {
        "hands": [FOUR_FIT["hands"][0], "2y 2y 6y 6y 7b 7b"],
        "piles": ["10b 10b 9b 9b 4y 4y 11y 1b", "5y 4b 10y 3b 3y 12b 11b 11b"],
    }
    one, other = (judge(COACH, moment_of(start, "end")) for start in (FOUR_FIT, swapped))
    assert (one.before, one.after, one.better) == (other.before, other.after, other.better)


@pytest.mark.parametrize(("card", "verdict"), [("20", Verdict.BEST), ("1", Verdict.BLUNDER)])
def test_a_game_with_no_network_is_judged_by_playouts(third_game, card, verdict):
    """The 20 takes this trick and draws the game. The 1 gives it away, and the next one too."""
    position = {"game": "tricks", "hands": ["1 20", "20"], "deck": "", "trick": "19"}
    review = judge(
        BotSpec.of("lookahead", "lookahead"),
        moment_of(position | {"scores": [0, 0], "turn": 0}, f"play {card}"),
    )
    assert (review.verdict, list(map(str, review.better))) == (verdict, ["play 20"])


@pytest.mark.parametrize(
    ("cost", "verdict"),
    [(0.005, "BEST"), (0.03, "FINE"), (0.05, "MISTAKE"), (0.11, "MISTAKE"), (0.13, "BLUNDER")],
)
def test_verdicts_in_an_even_game(cost, verdict):
    assert turn_that_cost(cost).verdict.name == verdict


def test_the_same_cost_weighs_more_in_a_game_that_is_nearly_lost():
    assert MoveReview(None, 0.04, 0.01).verdict is Verdict.MISTAKE


def test_accuracy_halves_with_five_points():
    assert accuracy([turn_that_cost(0), turn_that_cost(0.05)]) == pytest.approx(0.75, abs=0.001)


def test_luck_is_what_play_does_not_explain():
    state = primo("9y", hands=["8y", "8b"], piles=["", ""])
    play(state, "play 8y A")
    turns = [turn_that_cost(0.1), turn_that_cost(0.3, seat=1)]
    assert astuple(account(turns, 0, state.outcome)) == pytest.approx((0.5, -0.1, 0.3, 0.3))


def test_the_live_coach_gives_a_reason_and_lets_its_own_line_pass():
    passed = moment_of(FOUR_FIT, "end")
    objection = object_to(COACH, passed)
    assert (objection.reason.fact, objection.reason.weaker) == ("shed", 0)
    assert objection.reason.better >= 3
    assert object_to(COACH, moment_of(FOUR_FIT, *map(str, judge(COACH, passed).better))) is None
