"""Steps reach every legal action and nothing else, and observations hide what the view hides."""

from random import Random

import numpy as np
import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.rl.decision import AgentDecision, layout_of
from cardhall.engine import Action
from tests.support.games import walk
from tests.support.positions import pharao

FULL = {"preset": "full"}
TABLES = [("primo", 2), ("primo", 6), ("pharao", 2), ("pharao", 4)]


def reached(menu):
    assert menu, "a dead end"
    for onward in menu.values():
        yield from [onward] if isinstance(onward, Action) else reached(onward())


def check_steps(state):
    found = reached(TACTICS[state.game].spaces.menu(state.view(state.to_move)))
    assert sorted(map(str, found)) == sorted(map(str, state.legal_actions()))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_each_legal_action_is_reached_in_exactly_one_way(game, seats):
    for number, (state, action) in enumerate(walk(game, seats, 2, rules=FULL)):
        if action and (number % 3 == 0 or state.to_move != state.turn):
            check_steps(state)


@pytest.mark.parametrize("hand", ["J J J 4", "J J J", "9 9 J 8 8", "1 1 1 2 2 3 3 4 J J"])
def test_so_is_each_build_with_jokers(hand):
    check_steps(
        pharao(hand, phase="act", overseer=8, pyramids=[["333/44/5", ""], ["", ""], ["", ""]])
    )


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_an_observation_is_the_same_however_the_hidden_cards_lie(game, seats):
    rng = Random(0)
    for number, (state, action) in enumerate(walk(game, seats, 2, rules=FULL)):
        if action and number % 10 == 0:
            view = state.view(state.to_move)
            other = view.sample(rng).view(state.to_move)
            seen, alike = AgentDecision(view).observe(), AgentDecision(other).observe()
            assert all(map(np.array_equal, seen.values(), alike.values()))
            assert all(len(each.read(view)) <= each.size for each in TACTICS[game].spaces.fields)


@pytest.mark.parametrize(("game", "sizes"), [("primo", (41, 280)), ("pharao", (45, 309))])
def test_the_spaces_keep_their_sizes_since_trained_policies_depend_on_them(game, sizes):
    assert (len(layout_of(game).numbers), len(layout_of(game).most)) == sizes
