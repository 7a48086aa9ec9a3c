"""The walk through a record, which replays, reviews, checks and the debugger share."""

import json

import pytest

from cardhall.engine import BadInput, Record, new_game
from cardhall.engine.records import walk
from tests.support.paths import SAMPLES


@pytest.mark.parametrize("name", ["primo-standard", "pharao-full"])
def test_each_step_has_the_state_in_which_its_action_was_chosen(name):
    record = Record.from_json(json.loads((SAMPLES / f"record-1-{name}.json").read_text()))
    state, expected = record.opening(), record.opening()
    numbers = []
    for step in walk(state, record.actions):
        numbers.append(step.number)
        assert step.state.key() == expected.key()
        assert str(step.action) == record.actions[step.number]
        expected.apply(step.action)
    assert numbers == list(range(len(record.actions)))
    assert state.outcome == record.outcome


def test_only_the_first_action_of_a_turn_begins_it():
    steps = walk(new_game("primo", 2, 7), ["end", "end"])
    assert [step.begins_turn for step in steps] == [True, True]
    steps = walk(new_game("pharao", 2, 7), ["draw", "discard 1", "draw"])
    assert [step.begins_turn for step in steps] == [True, False, True]


def test_an_illegal_action_is_named_with_its_number():
    with pytest.raises(BadInput, match=r"^action 2, 'draw': You have taken your card"):
        list(walk(new_game("pharao", 2, 7), ["draw", "draw"]))
