"""How well the review judges: the planted mistakes that it finds, and the turns that it wrongs.

    python -m tests.benchmarks.coach GAME [PLANTED] [SEED]

Games between copies of `master` are reviewed as they are. Then one of their decisions at a time is
replaced by a random bot's. Playouts by `greedy`, which know nothing of the network, say what that
costs: a first few pick the suspects, and only fresh ones decide.
"""

import sys
import time
from itertools import count
from random import Random
from statistics import fmean, median

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.analysis.judge import Verdict, greedy_share, judge
from cardhall.ai.analysis.review import accuracy, review_turn
from cardhall.ai.analysis.turns import Moment, turns_of
from cardhall.ai.bots.simple import RandomBot
from cardhall.ai.hosting.spec import BotSpec
from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine import Record
from cardhall.engine.games import GAMES

MASTER = BotSpec.of("master", "master")
COSTLY = 0.10
LOOKS = ((30, 0.05), (100, COSTLY), (600, COSTLY))
"""The pairs of playouts in each look, and the cost that a decision must show in it."""
PLANTED_A_GAME = 5


def played_by_master(game, seed):
    record = Record(game, seed, ["master"] * GAMES[game].usual_seats)
    state, bot = record.opening(), MASTER.create(game)
    while not state.outcome:
        rng = decision_rng(str(seed), state.to_move, len(record.actions))
        state.apply(action := bot.choose(state.view(state.to_move), rng))
        record.actions.append(str(action))
    return record


def cost_by_playouts(moment, line, pairs, rng):
    worlds = (moment.view.sample(rng) for _ in range(pairs))
    return fmean(greedy_share(each, moment.played) - greedy_share(each, line) for each in worlds)


def costly_decisions(turns, rng):
    for turn in rng.sample(turns, len(turns)):
        moment = rng.choice(turn.moments)
        line = suggest(RandomBot(), moment.view, rng)
        looks = (cost_by_playouts(moment, line, pairs, rng) >= cost for pairs, cost in LOOKS)
        if line != moment.played and all(looks):
            yield Moment(moment.step, moment.view, line)


def main(game, wanted="50", first_seed="1"):
    own, planted, seconds = [], [], []
    for seed in count(int(first_seed)):
        record = played_by_master(game, seed)
        began = time.process_time()
        turns = turns_of(record)
        own += [review_turn(MASTER, turn, turn.seat == 0) for turn in turns]
        seconds.append(time.process_time() - began)
        costly = costly_decisions(turns, Random(seed))
        planted += [judge(MASTER, each) for _, each in zip(range(PLANTED_A_GAME), costly)]  # noqa: B905
        found = sum(each.verdict >= Verdict.MISTAKE for each in planted)
        flagged = sum(each.verdict >= Verdict.MISTAKE for each in own)
        print(
            f"{len(seconds)} games: found {found} of {len(planted)} planted;",
            f"flagged {flagged} of master's {len(own)} turns, accuracy {accuracy(own):.1%};",
            f"CPU time of a review: median {median(seconds):.1f} s, worst {max(seconds):.1f} s",
            flush=True,
        )
        if len(planted) >= int(wanted):
            return planted


if __name__ == "__main__":
    main(*sys.argv[1:])
