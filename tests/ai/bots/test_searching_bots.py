"""What `master` and `ismcts` have in common, and that no bot's choices depend on the build."""

import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine import from_position, new_game
from tests.support.games import TABLES, create, random_rules, walk
from tests.support.paths import ROOT
from tests.support.positions import pharao, primo
from tests.support.referees import REFEREES

HURRIED = {
    "master": {"samples": 2, "max_nodes": 25},
    "ismcts": {"simulations": 8},
    "lookahead": {"samples": 2, "max_nodes": 20},
}
both = pytest.mark.parametrize("strategy", ["master", "ismcts"])


def actions_of(state, strategies):
    """Plays the game on, with each strategy in a hurry, and yields the actions."""
    bots = [create(each, state.game, **HURRIED.get(each, {})) for each in strategies]
    number = 0
    while not state.outcome:
        seat, number = state.to_move, number + 1
        action = bots[seat].choose(state.view(seat), decision_rng("key", seat, number))
        state.apply(action)
        yield str(action)


@both
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_it_plays_legally_under_any_rules(strategy, game, seats):
    state = new_game(game, seats, seats, random_rules(game, Random(seats)))
    list(actions_of(state, [strategy, *["greedy"] * (seats - 1)]))
    assert state.outcome.winners


@both
@pytest.mark.parametrize("game", TACTICS)
def test_hidden_cards_do_not_change_its_analysis(strategy, game):
    bot = create(strategy, game, **HURRIED[strategy])
    for number, (state, action) in enumerate(walk(game, 3, 0)):
        if action and number % 15 == 0:
            position, seat = state.position(), state.to_move
            other = REFEREES[game].reshuffle(position, seat, Random(number))
            one, two = (from_position(each).view(seat) for each in (position, other))
            assert bot.analyse(one, Random(0)) == bot.analyse(two, Random(0))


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


def transcript():
    tables = (["master", "random", "greedy"], ["ismcts", "lookahead"])
    return " ".join(
        action
        for game in TACTICS
        for seed, (table, preset) in enumerate(zip(tables, ["full", "standard"], strict=True))
        for action in islice(
            actions_of(new_game(game, len(table), seed, {"preset": preset}), table), 150
        )
    )


def test_pure_python_plays_the_same_games_under_another_hash_seed(monkeypatch):
    monkeypatch.setenv("CARDHALL_PURE", "1")
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    code = f"from {__name__} import transcript; print(transcript())"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.strip() == transcript()
