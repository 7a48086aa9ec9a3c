"""Finds the positions in which a tempting line breaks an idea, and clearly loses by it."""

from collections.abc import Collection, Sequence
from math import log2
from random import Random
from typing import NamedTuple

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.analysis.judge import MoveReview, Verdict, judge, loss_between
from cardhall.ai.analysis.reasons import (
    advantage,
    leads_clearly,
    plan_of,
    reason_for,
    required_school,
)
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.bots.simple import Greedy
from cardhall.ai.bots.student import Student
from cardhall.ai.search.sampler import sample_worlds
from cardhall.ai.search.school import Theme
from cardhall.ai.search.turn_search import Line
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, View

GRANDMASTER = BotSpec.of("grandmaster", "grandmaster")
_CLEAR_LOSS = 0.05
"""The least that every line without the solution's fact must lose, by the network's values."""
_LONGEST = 8
_ROLLOUTS = 40
_RIVAL_LINES = 2


class Trap(NamedTuple):
    """A position's best line, with the theme that it is a puzzle of."""

    theme: Theme
    solution: tuple[Action, ...]
    difficulty: float
    """The solution's length, plus the bits that it takes to pick a good line from all lines."""


def judge_answer(view: View, line: Sequence[Action]) -> MoveReview:
    """Rates an answer to a puzzle. The judge is always `grandmaster`, whoever the coach is."""
    return judge(GRANDMASTER, Moment(0, view, tuple(line)))


def find_trap(view: View, wanted: Collection[Theme]) -> Trap | None:
    """Returns the position's puzzle, if it has one of a wanted theme.

    The tempting line is that of `greedy` or of `student`.
    """
    school, rng = required_school(view.game), Random(0)
    losses = _losses(view, rng)
    best = min(losses, key=lambda line: (losses[line], len(line)))
    for tempting in dict.fromkeys(suggest(bot, view, rng) for bot in (Greedy(), Student())):
        if len(best) > _LONGEST or not (reason := reason_for(view, tempting, best)):
            continue
        themes = (theme for theme in school.themes if reason.fact in theme.facts)
        theme = next((theme for theme in themes if theme.suits(view)), None)
        if theme is None or theme not in wanted:
            continue
        good = [line for line, loss in losses.items() if loss < _CLEAR_LOSS]
        fact, trap = school.fact(reason.fact), plan_of(view, tempting)
        if any(advantage(fact, trap, plan_of(view, line)) <= 0 for line in good):
            continue
        rivals = sorted((line for line in losses if line not in good), key=losses.__getitem__)
        if _is_confirmed(view, best, [tempting, *rivals[:_RIVAL_LINES]], rng):
            return Trap(theme, best, len(best) + log2(len(losses) / len(good)))
    return None


def _losses(view: View, rng: Random) -> dict[tuple[Action, ...], float]:
    """Returns what each line that `grandmaster` searches loses against the best."""
    bot, start, lines = Grandmaster(), view.sample(rng), list[Line]()
    bot.new_search(start).values(start, sample_worlds(view, rng, bot.samples), revise=lines.extend)
    values = {line.actions(): line.value() for line in lines}
    if wins := [line for line in values if plan_of(view, line).state.outcome]:
        values |= dict.fromkeys(wins, 1.0)  # the network would mark down a narrow win
    return {line: loss_between(max(values.values()), value) for line, value in values.items()}


def _is_confirmed(
    view: View, best: tuple[Action, ...], others: Sequence[tuple[Action, ...]], rng: Random
) -> bool:
    """Tells whether the judge agrees, and the best line wins at once or leads in rollouts."""
    if judge_answer(view, others[0]).loss < _CLEAR_LOSS:
        return False
    if plan_of(view, best).state.outcome:
        return True
    if judge_answer(view, best).verdict is not Verdict.BEST:
        return False
    own, *rest = Grandmaster().new_rollouts(view, rng).play([best, *others], _ROLLOUTS)
    leads = ([ours - theirs for ours, theirs in zip(own, other, strict=True)] for other in rest)
    return all(map(leads_clearly, leads))
