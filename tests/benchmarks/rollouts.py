"""Measures what rollouts gain: `python -m tests.benchmarks.rollouts GAME [GAMES] [ROLLOUTS]`.

`grandmaster` plays itself without rollouts. Wherever it makes a plan, its best lines are played on
many times. Some of those rollouts then choose a line, as they would at a given effort, and all the
others judge that choice. So luck cannot flatter a choice.
"""

import sys
from random import Random
from statistics import fmean, stdev

import numpy as np

from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.games import TACTICS
from cardhall.ai.search.rollouts import shortlist, weight_of
from cardhall.ai.search.sampler import sample_worlds
from cardhall.engine import new_game
from cardhall.engine.games import GAMES

EFFORTS = (4, 16, 64, 256)


def plans(game, seed, rollouts):
    """Yields the search's values and the rollouts of the best lines, for each plan of one seat."""
    bot, rng = Grandmaster(effort=0), Random(seed)
    state, is_planning = new_game(game, GAMES[game].usual_seats, seed), True
    while not state.outcome:
        view = state.view(state.to_move)
        if is_planning and state.to_move == state.turn == seed % state.players:
            start, lines = view.sample(rng), []
            worlds = sample_worlds(view, rng, bot.samples)
            bot.new_search(start).values(start, worlds, revise=lines.extend)
            if len(best := shortlist(lines, bot.replies)) > 1:
                played = bot.new_rollouts(view, rng).play([it.actions() for it in best], rollouts)
                yield np.array([line.value() for line in best]), np.array(played)
        action = bot.choose(view, rng)
        is_planning = action.kind not in TACTICS[game].quiet
        state.apply(action)


def gain(values, played, effort):
    """Returns by how much the line that `effort` rollouts choose beats the search's own choice."""
    gains = []
    for first in range(0, played.shape[1] - effort + 1, effort):
        choosing = np.s_[first : first + effort]
        surprises = played[:, choosing].mean(1) - values
        judged = np.delete(played, choosing, axis=1).mean(1)
        gains.append(judged[np.argmax(values + weight_of(effort) * surprises)] - judged[0])
    return fmean(gains)


def main(game, games=20, rollouts=512):
    by_game = [list(plans(game, seed, int(rollouts))) for seed in range(int(games))]
    print(f"{game}: {fmean(map(len, by_game)):.1f} plans a game have close alternatives.")
    for effort in (each for each in EFFORTS if 2 * each <= int(rollouts)):
        gains = [100 * sum(gain(*plan, effort) for plan in found) for found in by_game]
        margin = 2 * stdev(gains) / len(gains) ** 0.5
        print(f"Effort {effort:3}: {fmean(gains):+.1f} ± {margin:.1f} points a game")


if __name__ == "__main__":
    main(*sys.argv[1:])
