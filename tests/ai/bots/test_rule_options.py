"""How the bots play under the options that `standard` leaves out."""

from random import Random

import pytest

from cardhall.ai.bots.lookahead import Lookahead
from cardhall.ai.bots.simple import Greedy, RandomBot
from tests.support.games import random_rules, walk
from tests.support.positions import pharao, play

TRADING = {"trading": True}
BOTS = pytest.mark.parametrize("bot", [Greedy(), Lookahead()], ids=["greedy", "lookahead"])


def choice(bot, state, seed=0):
    return str(bot.choose(state.view(state.to_move), Random(seed)))


def two_hands(first, second):
    """With no other card in the game, each seat knows the other's hand."""
    return pharao(
        hands=[first, second],
        pyramids=[["", ""]] * 2,
        scores=[0, 0],
        display="",
        deck="",
        phase="act",
        rules=TRADING,
    )


@BOTS
def test_a_trade_that_helps_both_is_offered_and_accepted(bot):
    state = two_hands("2 2 9", "3 8 8")
    assert choice(bot, state) == "offer 1 9 for 3"
    play(state, "offer 1 9 for 3")
    assert choice(bot, state) == "accept"


@BOTS
def test_a_trade_that_helps_the_other_side_more_is_declined(bot):
    state = two_hands("3 8 8", "2 2 9")
    play(state, "offer 1 3 for 9")
    assert choice(bot, state) == "decline"


@BOTS
def test_a_trade_that_gains_nothing_is_neither_offered_nor_accepted(bot):
    state = two_hands("1 5 9", "3 3 7")
    assert not choice(bot, state).startswith("offer")
    play(state, "offer 1 9 for 7")
    assert choice(bot, state) == "decline"


def test_no_bot_asks_again_for_what_was_just_declined():
    state = two_hands("2 2 9", "3 8 8")
    play(state, "offer 1 9 for 3", "decline")
    for turn in range(4):
        again = [choice(bot, state) for bot in (Greedy(), Lookahead())]
        again += [choice(RandomBot(), state, seed) for seed in range(200)]
        assert any(each.endswith("for 3") for each in again) == (turn == 3)
        play(state, "end", "draw", "end", "draw")


@pytest.mark.parametrize(("die", "theft"), [(False, "thief 1a"), (True, "thief 2a")])
def test_a_thief_weighs_the_chance_of_the_die(die, theft):
    pyramids = [["", ""], ["11111/2222/333/44/5", ""], ["555/66/7", ""]]
    state = pharao(
        hands=["thief", "", ""], pyramids=pyramids, phase="act", rules={"thief_die": die}
    )
    assert choice(Greedy(), state).startswith(theft)


@BOTS
def test_no_thief_is_wasted_on_a_pyramid_that_the_die_cannot_reach(bot):
    pyramids = [["", ""], ["1111111/222222/33333/4444/555/66/7", ""], ["", ""]]
    state = pharao(
        hands=["thief", "", ""], pyramids=pyramids, phase="act", rules={"thief_die": True}
    )
    assert choice(bot, state) == "end"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_lookahead_plays_legally_under_any_mix_of_options(game, seed):
    bot = Lookahead(samples=2, max_nodes=30)
    for number, (state, action) in enumerate(
        walk(game, 3, seed, rules=random_rules(game, Random(seed)))
    ):
        if action and number % 5 == 0:
            assert choice(bot, state) in map(str, state.legal_actions())
