"""Rates a player's decision by the winning chance that it lost, given what the player knew."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random
from statistics import fmean, stdev

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.analysis.reasons import Reason, come_to_the_same, reason_for
from cardhall.ai.analysis.turns import Moment, after
from cardhall.ai.bots.master import Master
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import Bot, BotMaker
from cardhall.ai.search.sampler import sample_worlds
from cardhall.engine import Action, State

_LOSSES = (0.01, 0.04, 0.12)
"""The smallest loss that is rated Fine, Mistake and Blunder."""
_PLAYOUTS = 200
_STANDARD_ERRORS = 2


class Verdict(IntEnum):
    """The grade that a decision or a turn gets, from the best play to a blunder."""

    BEST = 0
    FINE = 1
    MISTAKE = 2
    BLUNDER = 3

    @classmethod
    def of(cls, loss: float) -> "Verdict":
        return cls(bisect(_LOSSES, loss))


def loss_between(before: float, after: float) -> float:
    """Returns a lost winning chance, rescaled to what it would be in an even game.

    When a game is nearly won or lost, even the worst play changes the chances little. So the scale
    is stretched near 0 and 1.
    """
    return math.asin(math.sqrt(before)) - math.asin(math.sqrt(after))


@dataclass(frozen=True)
class MoveReview:
    """The coach's rating of one decision, as the player's winning chance before and after it."""

    moment: Moment
    before: float
    """The player's winning chance, from 0 to 1, had they played as well as the coach."""
    after: float
    """The winning chance after what was really played. It is never higher than `before`."""
    better: tuple[Action, ...] = ()
    """The actions that the coach would have taken. It is empty if the player's were as good."""
    reason: Reason | None = None
    """Why those are better, if one of the game's ideas says so."""

    @property
    def cost(self) -> float:
        """Returns the winning chance that the decision gave away."""
        return self.before - self.after

    @property
    def loss(self) -> float:
        return loss_between(self.before, self.after)

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.loss)


def judge(coach: BotMaker, moment: Moment, advise: bool = True) -> MoveReview:
    """Rates one decision. The same decision always gets the same review.

    Unless `advise` is set, the review may lack the better actions. Only the values of `master` and
    `grandmaster` are winning chances, so `master` judges in place of any other coach.
    """
    game, rng = moment.view.game, Random(f"review/{moment.step}")
    bot = coach.create(game)
    if not TACTICS[game].training:
        return _by_playouts(bot, moment, rng)
    master = bot if isinstance(bot, Master) else Master()
    # The network's values include the margin, so they would mark down a narrow win.
    if _wins_outright(moment, rng):
        return MoveReview(moment, 1.0, 1.0)
    review = _by_network(master, moment, rng)
    if not advise or review.verdict is Verdict.BEST:
        return review
    better = suggest(master, moment.view, rng)
    if come_to_the_same(moment.view, better, moment.played):  # the difference was noise
        return replace(review, before=review.after)
    return replace(review, better=better, reason=reason_for(moment.view, moment.played, better))


def _wins_outright(moment: Moment, rng: Random) -> bool:
    if moment.played[-1].kind not in TACTICS[moment.view.game].quiet:
        return False
    outcome = after(moment.view.sample(rng), moment.played).outcome
    return outcome is not None and outcome.share(moment.view.to_move) == 1


def _by_network(master: Master, moment: Moment, rng: Random) -> MoveReview:
    """Rates a decision with a network, which values the played and the best actions.

    Both are valued on the same sampled states, so that luck cancels out.
    """
    view, start = moment.view, moment.view.sample(rng)
    worlds = sample_worlds(view, rng, master.samples)
    values = master.new_search(start).values(start, worlds)

    *steps, last = moment.played
    if steps or last not in values:
        played = master.new_search(start).values(after(start, steps), worlds.along(steps), last)
    else:
        played = values
    return MoveReview(moment, max(played[last], *values.values()), played[last])


def _by_playouts(bot: Bot, moment: Moment, rng: Random) -> MoveReview:
    """Rates a decision by greedy playouts, for a game that has no network.

    Only the part of the cost that exceeds the sampling error is counted.
    """
    view, better = moment.view, suggest(bot, moment.view, rng)
    worlds = [view.sample(rng) for _ in range(_PLAYOUTS)]
    shares = [greedy_share(world, moment.played) for world in worlds]
    gains = [
        greedy_share(world, better) - share for world, share in zip(worlds, shares, strict=True)
    ]
    cost = max(0.0, fmean(gains) - _STANDARD_ERRORS * stdev(gains) / math.sqrt(_PLAYOUTS))
    return MoveReview(moment, min(1.0, fmean(shares) + cost), fmean(shares), better)


def greedy_share(world: State, line: Sequence[Action]) -> float:
    """Returns the mover's share of the win if it plays `line` and all then play greedily."""
    state, greedy = after(world, line), TACTICS[world.game].greedy
    while state.outcome is None:
        state.advance(greedy(state))
    return state.outcome.share(world.to_move)
