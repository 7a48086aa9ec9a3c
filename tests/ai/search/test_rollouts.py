"""Rollouts, and the quick player that plays them."""

from collections import Counter
from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import shipped_network
from cardhall.ai.search.evaluator import Measure
from cardhall.ai.search.quick_player import QuickPlayer, Sampled
from cardhall.ai.search.rollouts import Rollouts
from cardhall.ai.search.sampler import sample_worlds
from cardhall.ai.search.tactics import Breadth
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import new_game
from tests.support.games import walk
from tests.support.positions import primo

PRIMO = TACTICS["primo"]


def rollouts(state, seed=0):
    network = shipped_network(state.game, "grandmaster")
    return Rollouts(TACTICS[state.game], network, state.view(state.to_move), Random(seed))


def test_they_show_a_danger_that_the_search_misses():
    """Laying the 8 lets the other go out with 7 and 6."""
    state = primo("9y", hands=["8y 2y 2b", "7y 6y"], piles=["", ""])
    few_cards = Measure(lambda state, seat: 0.5 - 0.01 * state.cards_left(seat))

    def best(revise):
        search = TurnSearch(PRIMO, state, few_cards, Breadth(PRIMO.candidates, 100))
        values = search.values(state, sample_worlds(state.view(0), Random(0), 1), revise=revise)
        return str(max(values, key=values.get))

    assert best(None) == "play 8y A"
    assert best(lambda lines: rollouts(state).revise(lines, 4, 2)) == "end"


@pytest.mark.parametrize("game", TACTICS)
def test_a_rollout_stops_just_before_the_seats_next_turn(game):
    state = new_game(game, 4, 1)
    world = state.view(0).sample(Random(0))
    rollouts(state)._roll_out(world, [TACTICS[game].greedy(state)], Random(0))
    endings = [it for it in world.view(0).events if it.kind in ("end", "pass", "exchange")]
    assert ([event.seat for event in endings], world.turn) == ([0, 1, 2], 3)


@pytest.mark.parametrize("game", TACTICS)
def test_equal_lines_meet_the_same_luck(game):
    state = new_game(game, 3, 1)
    line = [TACTICS[game].greedy(state)]
    one, other = rollouts(state).play([line, line], 3)
    assert one == other
    assert len(set(one)) == 3


@pytest.mark.parametrize("game", TACTICS)
def test_the_quick_player_plans_alike_in_every_world_that_agrees_with_its_view(game):
    tactics, network = TACTICS[game], shipped_network(game, "grandmaster")

    def plan(state):
        player = QuickPlayer(tactics, network, Breadth(tactics.candidates, 30), 2, Random(0))
        return player._plan(state)

    for number, (state, action) in enumerate(walk(game, 3, 1, "greedy")):
        if action and number % 5 == 0:
            assert plan(state) == plan(state.view(state.to_move).sample(Random(number)))


def test_self_play_tries_a_few_exchanges_at_a_time_and_all_of_them_in_time():
    state = primo("9y", hands=["8y 2y 3y 4y 5y 6y", "7y"], piles=["1y", ""])
    sampled = Sampled(PRIMO.candidates, {"exchange": 12}, Random(0))
    lists = [sampled.candidates(state, None) for _ in range(60)]
    assert {Counter(action.kind for action in each)["exchange"] for each in lists} == {12}
    assert {action for each in lists for action in each} == set(PRIMO.candidates(state, None))
