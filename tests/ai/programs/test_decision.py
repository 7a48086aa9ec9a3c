"""What a program is told, and what it can ask."""

from random import Random
from statistics import fmean

import pytest

from cardhall.ai.programs.decision import MAX_ACTIONS, ProgramDecision
from cardhall.ai.toolkit import greedy
from cardhall.engine import from_position, new_game
from tests.support.positions import pharao_position


def decision_in(state):
    return ProgramDecision(state.view(state.to_move), Random(1))


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_the_question_has_the_view_and_every_action(game):
    state = new_game(game, 3, 5)
    question = decision_in(state).question({"care": 1})
    assert question["view"] == state.view(0).to_json()
    assert (question["actions"], question["complete"]) == ([*map(str, state.legal_actions())], True)
    assert question["candidates"][0] == str(greedy(state))
    assert question == decision_in(state).question({"care": 1})


def test_a_huge_hand_gets_a_selection_with_every_kind():
    hand = " ".join([*"11223344556677889", *"JJ"])
    state = from_position(pharao_position(hand, phase="act", rules={"preset": "full"}))
    question = decision_in(state).question({})
    actions = question["actions"]
    assert (len(set(actions)), question["complete"]) == (MAX_ACTIONS, False)
    assert {"build", "offer", "discard"} <= {state.parse(each).kind for each in actions}
    assert set(question["candidates"]) <= set(actions)


def test_worlds_agree_with_the_view_and_are_the_same_for_each_request():
    state = new_game("primo", 2, 5)
    decision = decision_in(state)
    worlds = decision.reply({"request": "sample", "count": 3})["worlds"]
    assert {from_position(each).view(0).hand for each in worlds} == {state.view(0).hand}
    assert len({each["hands"][1] for each in [*worlds, state.position()]}) == 4
    assert decision.reply({"request": "sample"})["worlds"] == worlds[:1]


def test_a_playout_goes_to_the_end_unless_it_is_given_turns():
    decision = decision_in(new_game("primo", 2, 5))
    request = {"request": "playout", "actions": ["end"], "count": 8}
    whole, short = decision.reply(request), decision.reply(request | {"turns": 1})
    assert (set(whole["values"]), whole["value"]) == ({0, 1}, fmean(whole["values"]))
    assert all(0 < each < 1 for each in short["values"])


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ({"request": "peek"}, "Unknown request 'peek'"),
        ({"request": "sample", "count": 10**9}, "from 1 to 1,000"),
        ({"request": "sample", "count": 0}, "from 1 to 1,000"),
        ({"request": "playout"}, "no 'actions'"),
        ({"request": "playout", "actions": ["fly"]}, "'fly'"),
        ({"request": "playout", "actions": [], "turns": "x"}, "whole number"),
    ],
)
def test_a_bad_request_gets_an_error(message, reason):
    reply = decision_in(new_game("primo", 2, 5)).reply(message)
    assert (reply["type"], reason in reply["message"]) == ("error", True), reply
