"""How well the review judges: the planted mistakes that it finds, and the turns that it wrongs.

    python -m tests.benchmarks.coach GAME [PLANTED] [SEED]

Games between copies of `master` are reviewed as they are. Then one of their decisions at a time
gets a slip: one random action, after which `greedy` finishes. Playouts by `greedy`, which know
nothing of the network, say what that costs: a first few pick the suspects, and fresh ones decide.
They also give a second opinion on what the coach marks in the first seat's own turns.
"""

import sys
import time
from itertools import count, islice
from random import Random
from statistics import fmean, median, stdev

from cardhall.ai.analysis.hint import ask_coach, suggest
from cardhall.ai.analysis.judge import Verdict, greedy_share, judge
from cardhall.ai.analysis.review import accuracy, review_turn
from cardhall.ai.analysis.turns import Moment, turns_of
from cardhall.ai.bots.simple import Greedy
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import decision_rng
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from cardhall.engine.games import GAMES

MASTER = BotSpec.of("master", "master")
COACH = BotSpec.of("grandmaster", "grandmaster")
COSTLY, GLARING = 0.10, 0.15
LOOKS = ((30, 0.05), (100, COSTLY), (600, COSTLY))
"""The pairs of playouts in each look, and the cost that a decision must show in it."""
PLANTED_A_GAME = 5
SECOND_OPINION_PAIRS = 100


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


def with_a_slip(moment, rng):
    """Its kind is drawn first, since otherwise nearly every slip would be an exchange."""
    world, seat = moment.view.sample(rng), moment.view.seat
    line = moment.played[: rng.randrange(len(moment.played))]
    for action in line:
        world.advance(action)
    legal = world.legal_actions()
    kind = rng.choice(sorted({action.kind for action in legal}))
    world.advance(slip := rng.choice([action for action in legal if action.kind == kind]))
    goes_on = kind in TACTICS[world.game].quiet
    return (*line, slip, *(suggest(Greedy(), world.view(seat), rng) if goes_on else ()))


def costly_slips(turns, rng):
    """Each with its cost in the last look."""
    for turn in rng.sample(turns, len(turns)):
        moment = rng.choice(turn.moments)
        if (line := with_a_slip(moment, rng)) == moment.played:
            continue
        for pairs, least in LOOKS:
            if (cost := cost_by_playouts(moment, line, pairs, rng)) < least:
                break
        else:
            yield cost, Moment(moment.step, moment.view, line)


def gains_of_advice(reviews, rng):
    """What the coach's line gains by playouts, for each decision that it marks and advises on."""
    return [
        -cost_by_playouts(move.moment, move.better, SECOND_OPINION_PAIRS, rng)
        for turn in reviews
        for move in turn.moves
        if move.verdict >= Verdict.MISTAKE and move.better
    ]


def hint_seconds(view):
    began = time.process_time()
    ask_coach(COACH, view)
    return time.process_time() - began


def marked(reviews):
    return f"{sum(each.verdict >= Verdict.MISTAKE for each in reviews)} of {len(reviews)}"


def main(game, wanted="100", first_seed="1"):
    own, planted, seconds, hints = [], [], [], []
    for seed in count(int(first_seed)):
        record = played_by_master(game, seed)
        began = time.process_time()
        turns = turns_of(record)
        own += [review_turn(COACH, turn, turn.seat == 0) for turn in turns]
        seconds.append(time.process_time() - began)
        hints += [hint_seconds(e.view) for turn in turns if turn.seat == 0 for e in turn.moments]
        slips = islice(costly_slips(turns, Random(seed)), PLANTED_A_GAME)
        planted += [(cost, judge(COACH, moment)) for cost, moment in slips]
        print(
            f"{len(seconds)} games: found {marked([each for _, each in planted])} planted,",
            f"{marked([each for cost, each in planted if cost < GLARING])} under {GLARING:.0%};",
            f"flagged {marked(own)} turns of master's, accuracy {accuracy(own):.1%};",
            f"CPU time of a review: median {median(seconds):.1f} s, worst {max(seconds):.1f} s;",
            f"of a hint: median {median(hints):.2f} s, worst {max(hints):.2f} s",
            flush=True,
        )
        if len(planted) >= int(wanted):
            break
    if len(gains := gains_of_advice(own, Random(first_seed))) > 1:
        margin = 1.96 * stdev(gains) / len(gains) ** 0.5
        print(f"The coach's line gains {fmean(gains):.1%} ± {margin:.1%} in {len(gains)} decisions")


if __name__ == "__main__":
    main(*sys.argv[1:])
