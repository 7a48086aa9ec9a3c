"""Whole games, and bots to play them."""

from itertools import islice
from random import Random

from cardhall.ai.bots.simple import Greedy, RandomBot
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import decision_rng
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import new_game
from cardhall.engine.games import GAMES
from tests.support.positions import play

TABLES = [(name, seats) for name, game in GAMES.items() for seats in game.seats]


def random_rules(game, rng):
    return {name: rng.choice(each.choices) for name, each in GAMES[game].rules.options().items()}


def walk(game, seats, seed, table="mixed", rules=None):
    """Yields (state, action) through a game, and last the finished state with None."""
    state, rng = new_game(game, seats, seed, rules), Random(seed)
    chance = {"random": 1, "greedy": 0, "mixed": 0.3}[table]
    while not state.outcome:
        bot = RandomBot() if rng.random() < chance else Greedy()
        action = bot.choose(state.view(state.to_move), rng)
        yield state, action
        state.apply(action)
    yield state, None


def create(strategy, game, **values):
    return BotSpec.of("it", strategy).configured(values).create(game)


def turn(state, bot):
    seat, actions = state.turn, []
    while state.turn == seat and not state.outcome:
        actions.append(str(bot.choose(state.view(state.to_move), Random(len(actions)))))
        play(state, actions[-1])
    return actions


HURRIED = {
    "master": {"samples": 2, "max_nodes": 25},
    "grandmaster": {"samples": 2, "max_nodes": 25, "replies": 2, "effort": 1},
    "ismcts": {"simulations": 8},
    "lookahead": {"samples": 2, "max_nodes": 20},
}


def play_on(state, strategies):
    """Plays the game on, with each strategy in a hurry, and yields the actions."""
    bots = [create(each, state.game, **HURRIED.get(each, {})) for each in strategies]
    number = 0
    while not state.outcome:
        seat, number = state.to_move, number + 1
        action = bots[seat].choose(state.view(seat), decision_rng("key", seat, number))
        state.apply(action)
        yield str(action)


def transcript():
    tables = (["master", "random", "grandmaster"], ["ismcts", "lookahead"])
    return " ".join(
        action
        for game in TACTICS
        for seed, (table, preset) in enumerate(zip(tables, ["full", "standard"], strict=True))
        for action in islice(
            play_on(new_game(game, len(table), seed, {"preset": preset}), table), 150
        )
    )
