"""Measures what each idea is worth: `python -m tests.benchmarks.ideas GAME DEALS [IDEA]...`.

One `student` plays among copies of itself that do not follow the idea, in every seat of every deal.
The idea's worth is the share of the wins above par. `cardhall duel` can play the same games, but
takes several times as long, since a bot plans its turn again for every action.
"""

import sys
from statistics import fmean

from cardhall.ai.games import TACTICS
from cardhall.engine import new_game
from cardhall.engine.games import GAMES
from cardhall.tournaments.results.ratings import mean_interval


def share(game, deal, seat, idea):
    school, state = TACTICS[game].school, new_game(game, GAMES[game].usual_seats, deal)
    every = frozenset(each.name for each in school.ideas)
    while not state.outcome:
        followed = every if state.to_move == seat else every - {idea}
        for action in school.student(state.view(state.to_move), followed):
            state.advance(action)
    return state.outcome.share(seat)


def main(game, deals, *ideas):
    seats = range(GAMES[game].usual_seats)
    for idea in ideas or [each.name for each in TACTICS[game].school.ideas]:
        by_deal = [fmean(share(game, n, seat, idea) for seat in seats) for n in range(int(deals))]
        figures = fmean(by_deal), *mean_interval(by_deal, 0, 1)
        worth, low, high = (100 * (figure - 1 / len(seats)) for figure in figures)
        games = len(by_deal) * len(seats)
        print(f"{idea}: {worth:+.1f} ({low:+.1f} to {high:+.1f}) in {games} games", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
