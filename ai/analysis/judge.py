"""What a decision cost, by the coach's values and on what the player knew."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random
from statistics import fmean, stdev

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.analysis.turns import Moment, after
from cardhall.ai.bots.master import Master
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, State

_LOSSES = (0.01, 0.04, 0.12)
"""From which a verdict is fine, a mistake and a blunder."""
_PLAYOUTS = 200
_STANDARD_ERRORS = 2


class Verdict(IntEnum):
    BEST = 0
    FINE = 1
    MISTAKE = 2
    BLUNDER = 3

    @classmethod
    def of(cls, loss: float) -> "Verdict":
        return cls(bisect(_LOSSES, loss))


@dataclass(frozen=True)
class MoveReview:
    moment: Moment
    before: float
    """The seat's chances, from 0 to 1, had it played as well as the coach."""
    after: float
    """Its chances after what it played, which are never higher."""
    better: tuple[Action, ...] = ()
    """The coach's line, unless what was played is as good."""

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def loss(self) -> float:
        """The cost, as it would be in an even game. Near 0 and 1 the worst play moves the
        chances little, so the scale is stretched there."""
        return math.asin(math.sqrt(self.before)) - math.asin(math.sqrt(self.after))

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.loss)


def judge(coach: BotSpec, moment: Moment, advise: bool = True) -> MoveReview:
    """The same moment always gets the same review. Without `advise`, `better` may be empty.

    Only the networks' values are chances, so `master` judges in the place of any other coach.
    """
    game, rng = moment.view.game, Random(f"review/{moment.step}")
    bot = coach.create(game)
    if not TACTICS[game].training:
        return _by_playouts(bot, moment, rng)
    master = bot if isinstance(bot, Master) else Master()
    if _wins_outright(moment, rng):  # the network's scale would take something off for a close win
        return MoveReview(moment, 1.0, 1.0)
    review = _by_network(master, moment, rng)
    if not advise or review.verdict is Verdict.BEST:
        return review
    better = suggest(master, moment.view, rng)
    if better == moment.played:  # the difference was noise in the sampling
        return replace(review, before=review.after)
    return replace(review, better=better)


def _wins_outright(moment: Moment, rng: Random) -> bool:
    if moment.played[-1].kind not in TACTICS[moment.view.game].quiet:
        return False
    outcome = after(moment.view.sample(rng), moment.played).outcome
    return outcome is not None and outcome.share(moment.view.to_move) == 1


def _by_network(master: Master, moment: Moment, rng: Random) -> MoveReview:
    """Both values rest on the same sampled worlds, so that luck cancels."""
    view, start = moment.view, moment.view.sample(rng)
    worlds = master.new_sampler(view, rng).worlds(master.samples)
    values = master.new_search(start).values(start, worlds)

    *steps, last = moment.played
    if steps or last not in values:
        played = master.new_search(start).values(
            after(start, steps), worlds.along(tuple(steps)), last
        )
    else:
        played = values
    return MoveReview(moment, max(played[last], *values.values()), played[last])


def _by_playouts(bot: Bot, moment: Moment, rng: Random) -> MoveReview:
    """For a game with no network. Only as much cost counts as the sampling cannot explain."""
    view, better = moment.view, suggest(bot, moment.view, rng)
    worlds = [view.sample(rng) for _ in range(_PLAYOUTS)]
    shares = [greedy_share(world, moment.played) for world in worlds]
    gains = [greedy_share(each, better) - share for each, share in zip(worlds, shares, strict=True)]
    cost = max(0.0, fmean(gains) - _STANDARD_ERRORS * stdev(gains) / math.sqrt(_PLAYOUTS))
    return MoveReview(moment, min(1.0, fmean(shares) + cost), fmean(shares), better)


def greedy_share(world: State, line: Sequence[Action]) -> float:
    """The part of the win that goes to the seat that plays `line`, if all go on greedily."""
    state, greedy = after(world, line), TACTICS[world.game].greedy
    while state.outcome is None:
        state.advance(greedy(state))
    return state.outcome.share(world.to_move)
