"""Audits the shortcuts of the search: `python -m tests.benchmarks.shortcuts GAME [TURNS] [PRESET]`.

Each decision of some real turns is searched with all of `master`'s shortcuts, and once more without
each of them. A shortcut's cost is by how much the wider search prefers its own choice. Those are
the network's values, which flatter the wider search, so only a duel proves a cost:

    cardhall duel GAME tests/benchmarks/shortcuts.py:Variant grandmaster --set Variant.taken=A,B
"""

import sys
from dataclasses import replace
from importlib import import_module
from itertools import count
from random import Random
from time import process_time

from cardhall.ai import param
from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.search.tactics import Breadth
from cardhall.engine import new_game
from cardhall.engine.games import GAMES

LIMITS = {"max_nodes": {"max_nodes": 8000}, "thinning": {"thinning": 1}}
"""The limits of the search that are audited like shortcuts, each with a more generous value."""


def candidates_of(game):
    return import_module(f"cardhall.ai.games.{game}.candidates")


class Variant(Grandmaster):
    """Plays like grandmaster, with other shortcuts."""

    taken: str = param("all", help="The shortcuts that it takes, with commas between, or all")
    lifted: str = param("", help="The shortcuts and limits that it does without")

    def _breadth(self, start):
        module, lifted = candidates_of(start.game), self.lifted.split(",")
        taken = module.SHORTCUTS if self.taken == "all" else self.taken.split(",")
        shortlist = module.Shortlist([name for name in taken if name not in lifted])
        breadth = Breadth(shortlist.candidates, self.max_nodes)
        for name in LIMITS.keys() & lifted:
            breadth = replace(breadth, **LIMITS[name])
        return breadth


def decisions(game, turns, preset):
    """Yields the view of each decision on turn, in games of grandmaster against itself."""
    bot, rng = Grandmaster(samples=8, effort=0), Random(0)
    for seed in count():
        state = new_game(game, GAMES[game].usual_seats, seed, {"preset": preset})
        while not state.outcome:
            turn, view = state.turn, state.view(state.to_move)
            if state.to_move == turn:
                yield view
            state.apply(bot.choose(view, rng))
            turns -= state.turn != turn
            if not turns:
                return


def main(game, turns=2000, preset="standard"):
    turns, names = int(turns), [*candidates_of(game).SHORTCUTS, *LIMITS]
    bots = {name: Variant(lifted=name, samples=16, effort=0) for name in ["", *names]}
    costs, changes, seconds = (dict.fromkeys(bots, 0.0) for _ in range(3))
    for number, view in enumerate(decisions(game, turns, preset)):
        for name, bot in bots.items():
            began = process_time()
            values = bot.analyse(view, Random(number))  # the same samples for each
            seconds[name] += process_time() - began
            if not name:
                usual = next(iter(values))
            best = max(values.values())
            cost = best - values.get(usual, best)
            costs[name] += cost
            changes[name] += cost > 0.0005
    print(f"{game}, {turns} turns. Changed choices and cost in points, both in 100 turns; time.")
    for name in names:
        print(
            f"{name:15} {100 * changes[name] / turns:5.1f} {10_000 * costs[name] / turns:6.2f}"
            f" {seconds[name] / seconds['']:5.2f}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
