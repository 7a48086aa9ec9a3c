"""What a seat concludes from the others' play."""

from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.games.primo import beliefs
from cardhall.ai.search.sampler import Sampler
from cardhall.engine import new_game
from tests.support.games import walk
from tests.support.positions import pharao, play, primo


def how_often_held(state, card, infers):
    """By seat 1, as seat 0 sees it."""
    view = state.view(0)
    sampler = Sampler(view, Random(0), TACTICS[state.game].likelihood(view) if infers else None)
    return sum(card in map(str, world.view(1).hand) for world in sampler.draw(300)) / 300


def lacks(state, card):
    return how_often_held(state, card, True) < 0.6 * how_often_held(state, card, False)


def test_who_leaves_a_row_alone_lacks_the_card_that_fits_it():
    piles = ["8y 2y 2y 3y 3y 4y 4y", "5y 5y 6y 6y 10y 10y"]
    state = primo("9y", hands=["1y", "2b 3b 4b 5b 6b 10b"], piles=piles, turn=1)
    assert not lacks(state, "8y")
    play(state, "end")
    assert lacks(state, "8y")
    assert not lacks(state, "5y")


def test_the_rows_of_earlier_turns_are_rebuilt_from_the_events():
    left = []
    for state, action in walk("primo", 3, 4, rules={"preset": "full"}):
        turns = beliefs._last_turns(state.view(0), 1)
        assert [rows for _, rows, _ in turns] == left[:3]
        if action and state.turn == 1 and action.kind in ("end", "exchange"):
            left.insert(0, list(state.rows))
    assert len(left) > 3


def test_who_allows_a_theft_has_no_pharaoh():
    hands, deck = ["thief 1", "2 2 3 3 4 4 5"], "pharaoh " + "6 7 8 " * 4
    table = {"pyramids": [["", ""], ["555/66/7", ""]], "scores": [0, 0], "phase": "act"}
    state = pharao(hands=hands, deck=deck, display="1 2 3", **table)
    play(state, "thief 1a 7", "allow")
    assert lacks(state, "pharaoh")


@pytest.mark.parametrize(("build", "tempting"), [(["build a 111/22/3"], True), ([], False)])
def test_who_leaves_a_pyramid_standing_has_no_thief(build, tempting):
    hands, deck = ["1 1 1 2 2 3 9", "4 4 4 5 5 5 9"], "6 7 8 " * 4 + "thief 6 6 4 4 5 5"
    table = {"pyramids": [["", ""]] * 2, "scores": [0, 0], "phase": "act", "display": "1 2 3"}
    state = pharao(hands=hands, deck=deck, **table)
    play(state, *build, "end", "take 2", "discard 2")
    assert lacks(state, "thief") == tempting


def test_at_the_deal_no_world_is_likelier_than_another():
    for game, tactics in TACTICS.items():
        view = new_game(game, 3, 1).view(0)
        weight = tactics.likelihood(view)
        assert {weight(view.sample(Random(seed))) for seed in range(5)} == {1.0}
