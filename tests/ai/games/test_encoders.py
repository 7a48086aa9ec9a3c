"""In training an encoder is given the true state, so it must look at no hidden card."""

from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.inputs import count_inputs
from tests.support.games import random_rules, walk
from tests.support.positions import pharao, play


def seen_by(seat, state, encoder, action):
    seeing = TACTICS[state.game].training.encoders[encoder](state, state.view(seat))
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
@pytest.mark.parametrize("search", ["wide", "quick", "master"])
def test_candidates_are_legal_and_they_and_the_key_rest_on_no_hidden_card(game, preset, search):
    tactics, rng = TACTICS[game], Random(0)
    candidates_in = {
        "wide": tactics.candidates,
        "quick": tactics.quick_candidates,
        "master": tactics.training.master_candidates,
    }[search]
    for state, action in walk(game, 3, 1, rules={"preset": preset}):
        if action:
            world = state.view(state.to_move).sample(rng)
            candidates = candidates_in(state, None)
            assert candidates == candidates_in(world, None) != []
            assert all(state.parse(str(each)) == each for each in candidates)
            assert tactics.key(state, state) == tactics.key(world, world)


@pytest.mark.parametrize("theft", ["thief 1a 3", "thief 1a 4"])
def test_a_search_knows_which_cards_fall_into_the_hand_of_its_victim(theft):
    pyramids = [["", ""], ["333/44/5", ""], ["", ""]]
    start = pharao(hands=["thief 9", "1 1", "2"], pyramids=pyramids, phase="act")
    after = start.copy()
    play(after, theft, "allow")
    end = after.parse("end")
    foreseen = TACTICS["pharao"].training.encoders["grandmaster"](start, start.view(0))
    assert foreseen._rival(after, 1).growth[:4] == seen_by(0, after, "grandmaster", end)[-21:-17]
