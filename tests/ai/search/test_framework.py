"""Every search takes every evaluator."""

from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.files import shipped_network
from cardhall.ai.search.evaluator import End, Measure, Playouts, Weighted
from cardhall.ai.search.learned import Learned
from cardhall.ai.search.move_graph import MoveGraph
from cardhall.ai.search.sampler import sample_worlds
from cardhall.ai.search.search_tree import SearchTree
from cardhall.ai.search.tactics import Breadth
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


def by_turn_search(state, evaluator, view):
    search = TurnSearch(PRIMO, state, evaluator, Breadth(PRIMO.candidates, 200))
    values = search.values(state, sample_worlds(view, Random(0), 4))
    return max(values, key=values.get)


def by_graph(state, evaluator, view):
    return MoveGraph(state, PRIMO, 200).best_lines(evaluator, 1)[0].actions[0]


def by_tree(state, evaluator, view):
    tree = SearchTree(PRIMO, evaluator, exploration=0.2, horizon=1)
    tree.grow(view, 40, Random(0))
    return max(tree.root.children, key=lambda action: tree.root.children[action].visits)


@pytest.mark.parametrize("search", [by_turn_search, by_graph, by_tree])
@pytest.mark.parametrize("evaluator", EVALUATORS)
def test_it_goes_out_before_the_other_can(search, evaluator):
    view = primo("9y|3b", hands=["7y 8y", "2y"], piles=["", ""]).view(0)
    state = view.sample(Random(0))
    assert str(search(state, EVALUATORS[evaluator](state), view)) == "play 8y A"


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


def test_every_line_meets_the_same_worlds_and_leaves_them_as_they_were():
    view = new_game("pharao", 3, 1).view(0)
    worlds, draw = sample_worlds(view, Random(0), 3), view.legal_actions()[0]
    drawn = [state.key() for state in worlds.after(draw).states()]
    by_hand = worlds.states()
    for state in by_hand:
        state.advance(draw)
    assert [state.key() for state in by_hand] == drawn
    assert len(set(drawn)) == 3
