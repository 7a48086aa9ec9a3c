"""Measures the coach's reasons: `python -m tests.benchmarks.reasons GAME TURNS [PLAYED] [DEALS]`.

Rivals of four strengths play each other, until the coach has marked `TURNS` of their turns as a
mistake or a blunder. Each reason's fact is checked by code that knows only its words. For `PLAYED`
of the turns, both lines are also played out in `DEALS` deals, as the review's Play it out does.
"""

import sys
from collections import Counter
from itertools import count, islice
from random import Random

from cardhall.ai.analysis.judge import Verdict
from cardhall.ai.analysis.play_out import play_out
from cardhall.ai.analysis.review import review_turn
from cardhall.ai.analysis.traps import GRANDMASTER
from cardhall.ai.analysis.turns import turns_of
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.engine import Record
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.ratings import mean_interval
from cardhall.tui.games import PRESENTERS
from cardhall.tui.text.names import PlayerNames
from tests.support import stated_facts

PLAYERS = ("Clover", "Rascal", "Vesper", "Minerva")


def marked_moves(game, first_deal):
    """Yields the player and the worst decision of each marked turn."""
    config = Config(shipped_only=True)
    for deal in count(first_deal):
        names = Random(deal).sample(PLAYERS, GAMES[game].usual_seats)
        bots, loop = (
            [config.bot(name).create(game) for name in names],
            GameLoop(Record(game, deal, names), str(deal)),
        )
        for view in loop.decisions():
            loop.apply(bots[view.to_move].choose(view, loop.rng()))
        for turn in turns_of(loop.record):
            review = review_turn(GRANDMASTER, turn)
            if review.verdict >= Verdict.MISTAKE:
                yield names[turn.seat], review.worst


def words_for(move):
    view, lines = move.moment.view, (move.moment.played, move.better)
    names = PlayerNames(PLAYERS[: view.players], view.to_move)
    return PRESENTERS[view.game].tell_reason(view, lines, move.reason, names)


def main(game, turns, played=0, deals=100, first_deal=1):
    marked = list(islice(marked_moves(game, int(first_deal)), int(turns)))
    named = [move for _, move in marked if move.reason]
    wrong = [
        words_for(move)
        for move in named
        if not stated_facts.holds(
            words_for(move), move.moment.view, move.moment.played, move.better
        )
    ]
    print(f"{len(marked)} marked turns, by {dict(Counter(name for name, _ in marked))}")
    print(f"{len(named)} have an idea: {dict(Counter(move.reason.idea for move in named))}")
    neutral = sum(TACTICS[game].school.fact(move.reason.fact).is_neutral for move in named)
    print(f"{neutral} of those facts speak against the line only by their forecast")
    print(f"{len(wrong)} facts are false, or true of both lines", *wrong, sep="\n", flush=True)

    findings = Counter()
    for _, move in Random(0).sample(marked, int(played)):
        lines = move.moment.played, move.better
        shares = play_out(GRANDMASTER, move.moment.view, lines, range(int(deals)))
        low, high = mean_interval([better - weaker for weaker, better in shares], -1, 1)
        findings["for the coach" if low > 0 else "against" if high < 0 else "cannot tell"] += 1
        print(dict(findings), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
