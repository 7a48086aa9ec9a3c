"""Finds the reason why one line is better than another: a fact in which the two differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from cardhall.ai.analysis.turns import after
from cardhall.ai.games import TACTICS
from cardhall.ai.search.school import Fact, Forecast, Plan, School
from cardhall.engine import Action, BadInput, View
from cardhall.engine.games import GAMES

_DEALS = 200
_STANDARD_ERRORS = 2


@dataclass(frozen=True)
class Reason:
    """A fact of one of the game's ideas, as it is after the weaker line and after the better."""

    idea: str
    fact: str
    weaker: int
    better: int
    forecast: tuple[float, float] | None = None
    """What follows on average from the weaker line and from the better, if the fact has a forecast.
    """


def required_school(game: str) -> School:
    """Returns a game's ideas and themes. Raises BadInput if it has none."""
    if (school := TACTICS[game].school) is None:
        raise BadInput("{game} has no puzzles.", game=GAMES[game].title)
    return school


def plan_of(view: View, line: Sequence[Action]) -> Plan:
    """Plays a line up to where its player would learn something new."""
    is_quiet = line[-1].kind in TACTICS[view.game].quiet
    state = after(view.sample(Random(0)), line if is_quiet else line[:-1])
    return Plan(view, line, state, None if is_quiet else line[-1])


def come_to_the_same(view: View, one: Sequence[Action], other: Sequence[Action]) -> bool:
    """Tells whether two lines differ in nothing but their order, or in nothing that matters."""
    start, key = view.sample(Random(0)), TACTICS[view.game].key
    first, second = plan_of(view, one), plan_of(view, other)
    return first.last == second.last and key(first.state, start) == key(second.state, start)


def reason_for(view: View, weaker: Sequence[Action], better: Sequence[Action]) -> Reason | None:
    """Returns the weightiest fact that speaks for the better line, or None if no idea does."""
    if not (school := TACTICS[view.game].school):
        return None
    plans = plan_of(view, weaker), plan_of(view, better)
    facts = [fact for fact in school.facts if advantage(fact, *plans) > 0]
    facts.sort(key=lambda fact: -advantage(fact, *plans))
    if [action.kind for action in weaker] == ["end"]:
        # A player who did nothing should first hear what could have been done.
        facts.sort(key=lambda fact: fact.idea != school.themes[0].idea)
    for fact in facts:
        forecast = _forecast(fact.forecast, *plans) if fact.forecast else None
        if forecast or not fact.forecast:
            counts = fact.count(*plans) or 0, fact.count(*plans[::-1]) or 0
            return Reason(fact.idea, fact.name, *counts, forecast)
    return None


def advantage(fact: Fact, weaker: Plan, better: Plan) -> float:
    """Returns how much a fact speaks for the better line. It is 0 if it does not apply."""
    worse, good = fact.count(weaker, better), fact.count(better, weaker)
    if worse is None or good is None:
        return 0.0
    return fact.weight * (bool(worse) if fact.is_neutral else good - worse)


def _forecast(forecast: Forecast, weaker: Plan, better: Plan) -> tuple[float, float] | None:
    """Measures both lines on the same deals, or returns None unless the better clearly leads."""
    view, rng = weaker.view, Random("forecast")
    worlds = [view.sample(rng) for _ in range(_DEALS)]
    worse, good = (
        [forecast.measure(after(world, plan.line), view.to_move) for world in worlds]
        for plan in (weaker, better)
    )
    sign = 1 if forecast.is_good else -1
    gains = [sign * (ours - theirs) for ours, theirs in zip(good, worse, strict=True)]
    is_clear = fmean(gains) >= forecast.least and leads_clearly(gains)
    return (fmean(worse), fmean(good)) if is_clear else None


def leads_clearly(gains: Sequence[float]) -> bool:
    """Tells whether the mean of some paired differences is above 0 by more than their noise."""
    return fmean(gains) > _STANDARD_ERRORS * stdev(gains) / sqrt(len(gains))
