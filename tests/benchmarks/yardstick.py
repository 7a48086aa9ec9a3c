"""The engine's speed beside OpenSpiel's C++ games. Needs `pip install open_spiel`.

    python -m tests.benchmarks.yardstick [ROUNDS]

All take turns in one process, since a machine's speed drifts from second to second.
"""

import sys
from functools import partial
from itertools import count
from random import Random
from statistics import median

import pyspiel

from cardhall.ai.analysis.speed import playout_rate, rate
from cardhall.ai.toolkit import greedy, load_bot
from cardhall.engine import new_game
from cardhall.engine.games import GAMES

SECONDS = 0.3
SEATS = 4
GAMES_AT_ONCE = 10
"""Reading the clock takes as long as ten decisions."""
SIMULATIONS = 1000
POSITIONS = 5


def their_step(state, rng):
    """Returns the players' decisions. Dealing takes time but is not counted, as in ours."""
    if state.is_chance_node():
        cards, chances = zip(*state.chance_outcomes(), strict=False)
        state.apply_action(rng.choices(cards, chances)[0])
        return 0
    state.apply_action(rng.choice(state.legal_actions()))
    return 1


def their_random_play(rng):
    eights = pyspiel.load_game("crazy_eights")

    def play():
        state, decisions = eights.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                their_step(state, rng)
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return partial(rate, lambda: sum(play() for _ in range(GAMES_AT_ONCE)))


def our_random_play(game, rng):
    seeds = count()

    def play():
        state, decisions = new_game(game, SEATS, next(seeds)), 0
        while not state.outcome:
            state.apply(rng.choice(state.legal_actions()))
            decisions += 1
        return decisions

    return partial(rate, lambda: sum(play() for _ in range(GAMES_AT_ONCE)))


def their_search(rng):
    """In the middle position, of those with a choice, of each of some random games."""
    hearts, middles = pyspiel.load_game("hearts"), []
    for _ in range(POSITIONS):
        state, choices = hearts.new_initial_state(), []
        while not state.is_terminal():
            if not state.is_chance_node() and len(state.legal_actions()) > 1:
                choices.append(state.clone())
            their_step(state, rng)
        middles.append(choices[len(choices) // 2])
    exploration = (hearts.max_utility() - hearts.min_utility()) / 4
    bot = pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), exploration, SIMULATIONS)
    return partial(rate, lambda: SIMULATIONS * len([bot.step(state) for state in middles]))


def our_search(game, rng):
    middles = []
    for seed in range(POSITIONS):
        state, choices = new_game(game, SEATS, seed), []
        while not state.outcome:
            if len(state.legal_actions()) > 1:
                choices.append(state.view(state.to_move))
            state.apply(greedy(state))
        middles.append(choices[len(choices) // 2])
    bot = load_bot("ismcts", simulations=SIMULATIONS)
    return partial(rate, lambda: SIMULATIONS * len([bot.analyse(view, rng) for view in middles]))


def compare(title, theirs, ours, rounds):
    rates = [[measure(SECONDS) for measure in (theirs, *ours.values())] for _ in range(rounds)]
    print(f"{title}: {median(each[0] for each in rates):,.0f} a second")
    for column, name in enumerate(ours, start=1):
        ratios = sorted(each[column] / each[0] for each in rates)
        pace, spread = (
            median(each[column] for each in rates),
            f"{ratios[0]:.2f} to {ratios[-1]:.2f}",
        )
        print(f"  {name}: {pace:,.0f}, {median(ratios):.2f} times as many ({spread})")


def main(rounds=21):
    rng = Random(0)
    play = {f"{game}, random": our_random_play(game, rng) for game in GAMES}
    for game, entry in GAMES.items():
        play[f"{game}, greedy"] = partial(playout_rate, game, entry.rules())
    compare("Decisions in crazy_eights", their_random_play(rng), play, rounds)
    searches = {game: our_search(game, rng) for game in GAMES}
    compare("Simulations in hearts", their_search(rng), searches, rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
