"""How `student` plays Oh, Pharao!: it applies one rule of thumb to each kind of decision."""

from typing import NamedTuple

from cardhall.ai.games.pharao.builds import narrowest, spans, widest
from cardhall.ai.games.pharao.greedy import greedy, spare_cards, worst_thefts
from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, NUMBERS, TAX, THIEF, Card, Counts
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import HAND_SIZE
from cardhall.engine.games.pharao.view import PharaoView

WANTED = (TAX, JOKER, THIEF)
"""The special cards that are worth taking from the display, the best first."""
_SPECIAL_POINTS = 20
"""The points that a number from the display must add, to be better than a wanted special card."""
_JOKER_POINTS = 8
_LEAST_THEFT = 10


class _Build(NamedTuple):
    gain: int
    """The points that the build adds, less the worth of its jokers."""
    action: act.Build


def plan(view: PharaoView, followed: frozenset[str]) -> tuple[Action]:
    """Returns the one action that the ideas which are `followed` ask for, or else `greedy`'s."""
    student = _Student(view, followed)
    if view.phase == "start":
        return (student.score() or student.take(),)
    return (student.act() if view.phase == "act" else greedy(view),)


def with_card(hand: Counts, card: Card) -> Counts:
    larger = hand.copy()
    larger[card.order] += 1
    return larger


def loot_of(theft: act.Thief) -> Card:
    return JOKER if theft.joker else NUMBERS[theft.value]


def damage(pyramid: Pyramid, value: int, joker: bool) -> int:
    """Returns the points that a pyramid loses with one card. If it falls, that is all of them."""
    rest = pyramid.without(value, joker)
    return pyramid.points - (0 if rest.flaw() else rest.points)


class _Student:
    def __init__(self, view: PharaoView, followed: frozenset[str]) -> None:
        self._view, self._followed = view, followed
        self._own = view.pyramids[view.to_move]
        self._joker_points = _JOKER_POINTS if "jokers" in followed else 0

    def score(self) -> Action | None:
        """Scores the most valuable pyramid that cannot get another level in this turn."""
        view = self._view
        may_wait = "score" in self._followed and not legality.forced_sites(view)
        hands = [view.held, *(with_card(view.held, card) for card in view.display)]
        ripe = {}
        for site in legality.scorable_sites(view):
            pyramid = legality.pyramid_at(view, view.to_move, site)
            grown = (span[0] for hand in hands for span in spans(pyramid, hand))
            if not may_wait or max(grown, default=0) <= pyramid.points:
                ripe[site] = pyramid.points
        return act.SCORES[max(ripe, key=ripe.__getitem__)] if ripe else None

    def take(self) -> Action:
        view = self._view
        if "display" not in self._followed:
            return act.DRAW
        gains = {card: self._gain_with(card) for card in view.display if card <= JOKER}
        most = max(gains.values(), default=0)
        wanted = [card for card in WANTED if card in view.display]
        if wanted and most < _SPECIAL_POINTS:
            return act.TAKES[wanted[0]]
        return act.TAKES[max(gains, key=gains.__getitem__)] if most > 0 else act.DRAW

    def act(self) -> Action:
        view = self._view
        if view.held[TAX.order]:
            return act.COLLECT
        if "jokers" in self._followed and (swaps := legality.swaps(view)):
            return swaps[0]
        if action := self._theft() or self._build():
            return action
        return act.DISCARDS[spare_cards(view.held)[0]] if len(view.hand) > HAND_SIZE else act.END

    def _theft(self) -> Action | None:
        view = self._view
        if "thefts" not in self._followed:
            return next(iter(worst_thefts(view)), None)
        worths = {}
        for theft in legality.thefts(view):
            harm = damage(
                legality.pyramid_at(view, theft.seat, theft.site), theft.value, theft.joker
            )
            joker = self._joker_points if theft.joker else 0
            worths[theft] = harm / 2 + self._gain_with(loot_of(theft)) + joker
        best = max(worths, key=worths.__getitem__, default=None)
        return best if best and worths[best] >= _LEAST_THEFT else None

    def _build(self) -> Action | None:
        if builds := self._builds(self._view.held):
            choose = max if "height" in self._followed else min
            return choose(builds, key=lambda build: build.gain).action
        for site, old in enumerate(self._own):
            if old and (wider := self._widened(old, self._view.held, old)) != old:
                return act.Build(site, wider)
        return None

    def _gain_with(self, card: Card) -> int:
        """Returns how many more points the best build adds if the hand also has this card."""
        before, after = (
            max((build.gain for build in self._builds(hand)), default=0)
            for hand in (self._view.held, with_card(self._view.held, card))
        )
        return after - before

    def _builds(self, hand: Counts) -> list[_Build]:
        found = []
        for site in legality.building_sites(self._view):
            old = self._own[site]
            for span in spans(old, hand):
                pyramid, jokers = self._widened(old, hand, narrowest(old, hand, span)), -span[2]
                gain = pyramid.points - (old.points if old else 0) - self._joker_points * jokers
                found.append(_Build(gain, act.Build(site, pyramid)))
        return found

    def _widened(self, old: Pyramid | None, hand: Counts, pyramid: Pyramid) -> Pyramid:
        return widest(old, hand, pyramid) if "width" in self._followed else pyramid
