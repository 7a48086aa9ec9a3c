"""Every search takes every evaluator, and a sampler with weights."""

from collections import Counter
from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import shipped_network
from cardhall.ai.search.evaluator import End, Measure, Playouts, Weighted
from cardhall.ai.search.learned import Learned
from cardhall.ai.search.move_graph import MoveGraph
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.search.search_tree import SearchTree
from cardhall.ai.search.turn_search import TurnSearch
from cardhall.engine import new_game
from tests.support.positions import primo

PRIMO = TACTICS["primo"]
EVALUATORS = {
    "features": lambda state: Weighted(
        {each.name: (each.weight, Measure(each.measure)) for each in PRIMO.features}
    ),
    "playouts": lambda state: Playouts(PRIMO, 1),
    "network": lambda state: Learned(PRIMO, shipped_network("primo", "grandmaster"), state),
}


def by_turn_search(state, evaluator, sampler):
    values = TurnSearch(PRIMO, state, evaluator, 200).values(state, sampler.worlds(4))
    return max(values, key=values.get)


def by_graph(state, evaluator, sampler):
    return MoveGraph(sampler.draw(1)[0], PRIMO, 200).best_lines(evaluator, 1)[0].actions[0]


def by_tree(state, evaluator, sampler):
    tree = SearchTree(PRIMO, evaluator, 0, exploration=0.2, horizon=1)
    tree.grow(sampler, 40, Random(0))
    return max(tree.root.children, key=lambda key: tree.root.children[key].visits)[1]


@pytest.mark.parametrize("search", [by_turn_search, by_graph, by_tree])
@pytest.mark.parametrize("evaluator", EVALUATORS)
def test_it_goes_out_before_the_other_can(search, evaluator):
    view = primo("9y|3b", hands=["7y 8y", "2y"], piles=["", ""]).view(0)
    state, sampler = view.sample(Random(0)), Sampler(view, Random(0), PRIMO.likelihood(view))
    assert str(search(state, EVALUATORS[evaluator](state), sampler)) == "play 8y A"


@pytest.mark.parametrize("evaluator", EVALUATORS)
@pytest.mark.parametrize("turn", [0, 1, 2])
def test_it_values_any_seat_at_the_end_of_any_turn(evaluator, turn):
    hands, piles = (
        ["5y 5b", "7y 7y 9y 9y 11y 11y", "7b 7b 9b 9b 11b 11b"],
        ["", "2y " * 4, "2b " * 4],
    )
    state = primo("6y|6b", hands=hands, piles=piles, turn=turn)
    before, end = state.key(), End(state, state.parse("end"))
    values = [EVALUATORS[evaluator](state).values(seat, [end])[0] for seat in range(3)]
    assert (values.index(max(values)), state.key()) == (0, before)


def test_a_world_comes_as_often_as_its_weight_says():
    view = primo(hands=["1y", "5y"], piles=["", "6y"]).view(0)
    sampler = Sampler(view, Random(0), lambda world: 3 if world.hands[1][0].number == 5 else 1)
    held = Counter(world.hands[1][0].number for world in sampler.draw(400))
    assert held[5] / 400 == pytest.approx(0.75, abs=0.04)


def test_every_line_meets_the_same_worlds_and_leaves_them_as_they_were():
    view = new_game("pharao", 3, 1).view(0)
    worlds, draw = Sampler(view, Random(0)).worlds(3), view.legal_actions()[0]
    drawn = [state.key() for state in worlds.after(draw).states()]
    by_hand = worlds.states()
    for state in by_hand:
        state.advance(draw)
    assert [state.key() for state in by_hand] == drawn
    assert len(set(drawn)) == 3
