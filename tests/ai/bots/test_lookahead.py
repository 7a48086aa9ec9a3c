from random import Random

import pytest

from cardhall.ai.bots.simple import Greedy
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import new_game
from tests.support.games import TABLES, random_rules, turn
from tests.support.positions import pharao, primo


def lookahead(game, **values):
    return BotSpec.of("it", "lookahead").configured(values).create(game)


def test_it_finds_the_longer_turn_that_greedy_misses():
    def cards_laid(bot):
        actions = turn(primo("|6b|6b|6y|6y", "10y 4y 3y 2y"), bot)
        return sum(action.startswith("play") for action in actions)

    assert (cards_laid(Greedy()), cards_laid(lookahead("primo"))) == (1, 3)


def test_the_weights_decide():
    assert turn(primo("9y", "8y 3b"), lookahead("primo")) == ["play 8y A", "end"]
    assert turn(primo("9y", "8y 3b"), lookahead("primo", shed=-1)) == ["exchange 3b 8y"]


def test_it_makes_no_move_that_gains_nothing():
    bot = lookahead("primo", gaps=0, openings=0)
    assert turn(primo("9y|8b|4y|5b", "", laid=1), bot) == ["end"]


def test_depth_looks_on_through_later_turns():
    view = new_game("primo", 2, 7).view(0)
    best = [
        max(lookahead("primo", depth=n, rivals=0).analyse(view, Random(0)).values())
        for n in (1, 2, 3)
    ]
    assert best[0] + 1 < best[1] < best[2] - 1


def test_it_chooses_what_its_analysis_values_most():
    bot, view = lookahead("pharao", samples=4), pharao().view(0)
    values = bot.analyse(view, Random(3))
    assert bot.choose(view, Random(3)) == max(values, key=values.get)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_it_plays_legally_under_any_rules(game, seats):
    depth = 1 + (seats == 2)
    bot = lookahead(game, samples=2, beam=3, max_nodes=30, depth=depth, playout=1)
    state, rng = new_game(game, seats, seats, random_rules(game, Random(seats))), Random(0)
    while not state.outcome:
        state.apply(
            (bot if state.to_move == 0 else Greedy()).choose(state.view(state.to_move), rng)
        )
    assert state.outcome.winners
