"""In training an encoder is given the true state, so it must look at no hidden card."""

from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.inputs import count_inputs
from tests.support.games import random_rules, walk


def seen_by(seat, state, encoder, action):
    seeing = TACTICS[state.game].training.encoders[encoder](state, seat, True)
    return seeing.inputs(state, action)


@pytest.mark.parametrize("game", TACTICS)
@pytest.mark.parametrize("encoder", ["master", "grandmaster"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_inputs_are_the_same_in_every_world_that_agrees_with_the_view(game, encoder, seats):
    rng, ends = Random(seats), 0
    for state, action in walk(game, seats, 1, rules=random_rules(game, rng)):
        if action and TACTICS[game].ends_turn(state, action):
            seat, ends = rng.randrange(seats), ends + 1
            inputs = seen_by(seat, state, encoder, action)
            assert inputs == seen_by(seat, state.view(seat).sample(rng), encoder, action)
            assert len(inputs) == count_inputs(game, encoder)
            assert max(map(abs, inputs)) < 2**15  # training keeps them in 16 bits
    assert ends > 10


@pytest.mark.parametrize("game", TACTICS)
@pytest.mark.parametrize("preset", ["standard", "full"])
@pytest.mark.parametrize("thorough", [False, True])
def test_candidates_are_legal_and_they_and_the_key_rest_on_no_hidden_card(game, preset, thorough):
    tactics, rng = TACTICS[game], Random(0)
    for state, action in walk(game, 3, 1, rules={"preset": preset}):
        if action:
            world = state.view(state.to_move).sample(rng)
            candidates = tactics.candidates(state, thorough, None)
            assert candidates == tactics.candidates(world, thorough, None) != []
            assert all(state.parse(str(each)) == each for each in candidates)
            assert tactics.key(state, state) == tactics.key(world, world)
