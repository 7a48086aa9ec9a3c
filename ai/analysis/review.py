"""Going over a game: a seat's winning chances, and the decisions that cost it most.

Chances are the share of sampled worlds that the seat wins if everyone goes on greedily. Worlds are
sampled from the view of that moment, so a decision is judged by what could be known then.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, stdev

from cardhall.ai.analysis.hint import suggest
from cardhall.ai.games import TACTICS
from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import Action, Record, State, View

SUSPECTS = 4
_FIRST_LOOK = 100
_SECOND_LOOK = 600
_STANDARD_ERRORS = 2.5
"""Noise alone then blames one of the suspects in at most 1 review out of 40."""


@dataclass(frozen=True)
class Moment:
    """The actions that a seat took before it learned something new."""

    step: int
    turn: int
    """Counts the seat's own turns, from 1."""
    opens_turn: bool
    view: View
    played: tuple[Action, ...]


@dataclass(frozen=True)
class MoveReview:
    moment: Moment
    better: tuple[Action, ...]
    chances: float | None = None
    """After what was played. None if there was no reason to measure."""
    cost: float = 0.0
    error: float = 0.0

    @property
    def is_mistake(self) -> bool:
        return self.cost > _STANDARD_ERRORS * self.error


def moments(record: Record, seat: int) -> list[Moment]:
    state, found = record.opening(), list[Moment]()
    turn, turn_before, going_on = 0, None, False
    for step, notation in enumerate(record.actions):
        action = state.parse(notation)
        opens_turn = state.turn == seat != turn_before
        turn, turn_before = turn + opens_turn, state.turn
        if going_on:
            found[-1] = replace(found[-1], played=(*found[-1].played, action))
        elif state.to_move == seat:
            found.append(Moment(step, max(1, turn), opens_turn, state.view(seat), (action,)))
        going_on = state.to_move == seat and action.kind in TACTICS[state.game].quiet
        state.apply(action)
    return found


def review_move(coach: BotSpec, moment: Moment) -> MoveReview:
    """A first, rough look."""
    rng = Random(f"first/{moment.step}")
    reviewed = MoveReview(moment, suggest(coach.create(moment.view.game), moment.view, rng))
    worth_measuring = moment.opens_turn or reviewed.better != moment.played
    return _measure(reviewed, _FIRST_LOOK, rng) if worth_measuring else reviewed


def suspects(reviews: Iterable[MoveReview]) -> list[MoveReview]:
    costly = (each for each in reviews if each.cost > 0)
    return sorted(costly, key=lambda each: -each.cost)[:SUSPECTS]


def confirm(suspect: MoveReview) -> MoveReview:
    """A close look on fresh worlds, since the first ones are why it came under suspicion."""
    return _measure(suspect, _SECOND_LOOK, Random(f"second/{suspect.moment.step}"))


def _measure(reviewed: MoveReview, samples: int, rng: Random) -> MoveReview:
    view, played, better = reviewed.moment.view, reviewed.moment.played, reviewed.better
    shares, losses = [], []
    for _ in range(samples):
        world = view.sample(rng)
        shares.append(_share(world, played, view.to_move))
        losses.append(0.0 if better == played else _share(world, better, view.to_move) - shares[-1])
    error = stdev(losses) / math.sqrt(samples)
    return replace(reviewed, chances=fmean(shares), cost=fmean(losses), error=error)


def _share(world: State, line: Sequence[Action], seat: int) -> float:
    state, greedy = world.copy(), TACTICS[world.game].greedy
    for action in line:
        state.advance(action)
    while state.outcome is None:
        state.advance(greedy(state))
    return state.outcome.share(seat)
