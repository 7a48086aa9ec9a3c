"""What the masters and `ismcts` have in common, and that no bot's choices depend on the build."""

import subprocess
import sys
from random import Random

import pytest

from cardhall.engine import new_game
from tests.support.games import TABLES, create, play_on, random_rules, transcript
from tests.support.paths import ROOT
from tests.support.positions import pharao, primo

both = pytest.mark.parametrize("strategy", ["master", "grandmaster", "ismcts"])


@both
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_it_plays_legally_under_any_rules(strategy, game, seats):
    state = new_game(game, seats, seats, random_rules(game, Random(seats)))
    list(play_on(state, [strategy, *["greedy"] * (seats - 1)]))
    assert state.outcome.winners


@both
def test_it_chooses_what_its_analysis_values_most(strategy):
    bot, view = create(strategy, "pharao"), pharao().view(0)
    values = bot.analyse(view, Random(3))
    assert bot.choose(view, Random(3)) == max(values, key=values.get)


@both
def test_it_finds_the_one_order_that_goes_out(strategy):
    state = primo("|6b|6b|6y|6y", "10y 5y 4y 11b 12y", piles=["", ""])
    bot = create(strategy, "primo")
    while state.turn == 0 and not state.outcome:
        state.apply(bot.choose(state.view(0), Random(0)))
    assert state.outcome.winners == (0,)


def test_pure_python_plays_the_same_games_under_another_hash_seed(monkeypatch):
    monkeypatch.setenv("CARDHALL_PURE", "1")
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    code = "from tests.support.games import transcript; print(transcript())"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.strip() == transcript()
