"""The playouts' speed beside OpenSpiel's C++ crazy_eights. Needs `pip install open_spiel`.

    python -m tests.benchmarks.yardstick

The three take turns in one process, since a machine's speed drifts from second to second.
"""

from random import Random
from statistics import median

import pyspiel

from cardhall.ai.analysis.speed import playout_rate, rate
from cardhall.engine.games import GAMES

ROUNDS = 21
SECONDS = 0.5


def random_game(game, rng):
    """Returns the players' decisions. Dealing takes time but is not counted, as in ours."""
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            cards, chances = zip(*state.chance_outcomes(), strict=False)
            state.apply_action(rng.choices(cards, chances)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def main():
    eights, rng = pyspiel.load_game("crazy_eights"), Random(0)
    theirs, ours = [], {name: [] for name in GAMES}
    for _ in range(ROUNDS):
        theirs.append(rate(lambda: random_game(eights, rng), SECONDS))
        for name, rates in ours.items():
            rates.append(playout_rate(name, GAMES[name].rules(), SECONDS))
    print(f"crazy_eights: {median(theirs):,.0f} decisions a second")
    for name, rates in ours.items():
        ratios = sorted(mine / yardstick for mine, yardstick in zip(rates, theirs, strict=True))
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
        print(f"{name}: {median(rates):,.0f}, {median(ratios):.2f} times as many ({spread})")


if __name__ == "__main__":
    main()
