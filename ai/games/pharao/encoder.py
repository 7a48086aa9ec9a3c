"""Encodes the end of a turn of Oh, Pharao! as the inputs of `master`'s network.

The shipped weights depend on these inputs, so they must never change.
"""

import math
from typing import Final, cast

from cardhall.ai.games.pharao.greedy import worst_theft
from cardhall.ai.games.pharao.key import SPECIALS, specials_left
from cardhall.ai.search.encoder import Encoder
from cardhall.engine import Action, State
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao.cards import (
    HIGHEST,
    JOKER,
    PHARAOH,
    THIEF,
    Counts,
    count_cards,
    size_of,
)
from cardhall.engine.games.pharao.pyramid import Pyramid, points_of
from cardhall.engine.games.pharao.rules import (
    DIE_SIDES,
    FINAL_SCORING_LEVELS,
    HAND_SIZE,
    LAST_FIELD,
)
from cardhall.engine.games.pharao.state import PharaoState
from cardhall.engine.games.pharao.view import PharaoView

_MOST_MISSING: Final = 3
"""The most cards that a possible build may lack and still be described."""
GROWTH_INPUTS: Final = _MOST_MISSING + 4
"""The number of inputs that describe what one site could gain."""
_DISPLAY_STAYS: Final = 0.7
"""A rough estimate of the chance that a card on display is still there a round later."""


class PharaoEncoder(Encoder):
    def __init__(self, state: PharaoState, view: PharaoView) -> None:
        rules, seat = state.rules, view.seat
        assert seat is not None
        self._start = state
        self._seat = seat
        self._partial = rules.collapse == "partial"
        self._thief_die = rules.thief_die
        self._two_pyramids_from = rules.two_pyramids_from
        self._needs_three_levels = [
            int(rules.needs_three_levels(at)) for at in range(LAST_FIELD + 2)
        ]
        self._at_risk: dict[Pyramid, int] = {}
        unseen = state.unseen_counts(seat)
        hidden = max(1, sum(unseen))
        self._share = [copies / hidden for copies in unseen]
        self._shown = [_DISPLAY_STAYS if copies else 0.0 for copies in count_cards(state.display)]
        self._setting = [
            state.players,
            int(self._partial),
            int(self._thief_die),
            int(rules.score_both),
            int(rules.spare_discard),
            *[int(1000 * self._share[card.order]) for card in SPECIALS],
            # This is the expected number of Thieves in the opponents' hands, times 1000.
            1000 * unseen[THIEF.order] * (hidden - len(state.deck)) // hidden,
        ]

    def inputs(self, state: State, action: Action) -> list[int]:
        game = cast(PharaoState, state)
        hand = game.hands[self._seat].copy()
        if isinstance(action, act.Discard) and game.turn == self._seat:
            hand[action.card.order] -= 1
        return self._describe(game, hand)

    def _describe(self, game: PharaoState, hand: Counts) -> list[int]:
        inputs = self._setting.copy()
        inputs.append(specials_left(game, self._start))
        self._describe_clock(game, HAND_SIZE - size_of(hand), inputs)
        self._describe_race(game, inputs)
        self._describe_own(game, hand, inputs)
        return inputs

    def _describe_clock(self, game: PharaoState, draws: int, inputs: list[int]) -> None:
        """Adds the inputs that say how near the end of the game is."""
        overseer, deck = game.overseer, len(game.deck)
        last_stretch = overseer == LAST_FIELD
        inputs += [
            overseer,
            max(0, overseer - (LAST_FIELD - 3)),
            int(last_stretch),
            int(overseer >= self._two_pyramids_from),
            self._needs_three_levels[overseer],
            self._needs_three_levels[overseer + 1],
            draws,
            deck,
            # This is the chance, in percent, that the end card is drawn within a round.
            min(100, 100 * (draws + 3 * game.players) // max(1, deck)) if last_stretch else 0,
        ]

    def _describe_race(self, game: PharaoState, inputs: list[int]) -> None:
        """Adds the inputs that compare the seat's score and pyramids with the opponents'."""
        own = game.points[self._seat]
        own_total = own_final = 0
        best = best_total = best_final = second_total = -1
        points = standing = decoys = decoy = hoard = pyramids = 0
        for seat in range(game.players):
            total = at_the_end = game.points[seat]
            for pyramid in game.pyramids[seat]:
                if pyramid:
                    total += pyramid.points
                    at_the_end += pyramid.points if pyramid.levels >= FINAL_SCORING_LEVELS else 0
                    pyramids += 1
                    if seat != self._seat:
                        decoys += 1
                        decoy = max(decoy, pyramid.points)
            if seat == self._seat:
                own_total, own_final = total, at_the_end
                continue
            points += game.points[seat]
            standing += total - game.points[seat]
            best, best_final = max(best, game.points[seat]), max(best_final, at_the_end)
            second_total = max(second_total, min(best_total, total))
            best_total = max(best_total, total)
            hoard += max(0, size_of(game.hands[seat]) - HAND_SIZE)
        others = game.players - 1
        # The closer the game is to its end, the more a lead counts.
        scale = 10 / math.sqrt(LAST_FIELD + 4 - game.overseer)
        inputs += [
            int(scale * (own - best)),
            int(scale * (own - points / others)),
            int(scale * (own_total - best_total)),
            int(scale * (own_total - (second_total if others > 1 else best_total))),
            own_final - best_final if game.overseer == LAST_FIELD else 0,
            standing // others,
            best_total - best,
            decoys,
            decoy,
            hoard,
            pyramids,
        ]

    def _describe_own(self, game: PharaoState, hand: Counts, inputs: list[int]) -> None:
        """Adds the inputs for the seat's own hand and pyramids."""
        own = game.pyramids[self._seat]
        better = 1 if points_in(own[1]) > points_in(own[0]) else 0
        first, second = own[better], own[1 - better]
        draws, shown = HAND_SIZE - size_of(hand), self._likely_display(game)
        at_risk = self._risk(first) + self._risk(second)
        inputs += hand[1:]
        inputs += [
            points_in(first),
            points_in(second),
            first.levels if first else 0,
            second.levels if second else 0,
            first.base if first else 0,
            first.size if first else 0,
            points_in(first) if first and first.levels >= FINAL_SCORING_LEVELS else 0,
            (sum(first.jokers) if first else 0) + (sum(second.jokers) if second else 0),
            at_risk,
            0 if hand[PHARAOH.order] else at_risk,
            min(1, hand[PHARAOH.order]),
            min(1, hand[THIEF.order]),
        ]
        for pyramid in (first, second):
            if pyramid:
                self._describe_growth(pyramid, hand, draws, shown, inputs)
            else:
                inputs += [0] * GROWTH_INPUTS
        self._describe_growth(None, hand, draws, shown, inputs)

    def _describe_growth(
        self, old: Pyramid | None, hand: Counts, draws: int, shown: list[float], inputs: list[int]
    ) -> None:
        """Adds the inputs for the points that one site could gain.

        They give the best gain for each number of missing cards, and gains that are weighted by the
        chance of getting those cards. `shown` has each card's chance of being on display by then.
        """
        gains = [0] * (_MOST_MISSING + 1)
        likeliest = likeliest_high = expected = 0.0
        jokers, now = hand[JOKER.order], points_in(old)
        joker_share = self._share[JOKER.order]
        for top in range(old.top if old else 2, HIGHEST + 1):
            width = missing = 0
            chance = 1.0
            for value in range(top, 0, -1):
                standing = old.width(value) if old else 0
                width = max(width + 1, standing)
                short = width - standing - hand[value]
                if missing + short > jokers + _MOST_MISSING:
                    break
                for copy in range(short):
                    missing += 1
                    if missing > jokers:  # jokers fill in from the top, where cards are rarest
                        # This roughly estimates the draws in which the card could still come.
                        tries = draws + 1.5 - (missing - jokers)
                        drawn = tries * (self._share[value] + joker_share)
                        on_display = 0.0 if copy else shown[value]
                        chance *= 1 - (1 - on_display) / (1 + max(0.0, drawn))
                if value < top and (not old or value <= old.base):
                    gain = points_of(value, top) - now
                    lacking = max(0, missing - jokers)
                    gains[lacking] = max(gains[lacking], gain)
                    likeliest = max(likeliest, chance * gain)
                    if lacking:
                        expected += chance * gain
                    if top - value + 1 >= FINAL_SCORING_LEVELS:
                        likeliest_high = max(likeliest_high, chance * gain)
        for lacking in range(_MOST_MISSING):
            gains[lacking + 1] = max(gains[lacking + 1], gains[lacking])
        inputs += gains
        inputs += [int(10 * likeliest), int(10 * likeliest_high), int(10 * expected)]

    def _likely_display(self, game: PharaoState) -> list[float]:
        """Returns for each card the chance that it is on display at the seat's next turn."""
        return self._shown

    def _risk(self, pyramid: Pyramid | None) -> int:
        """Returns the points that a pyramid can expect to lose to the most harmful theft."""
        if pyramid is None:
            return 0
        if pyramid not in self._at_risk:
            loss = pyramid.points - worst_theft(pyramid, self._partial)[0]
            sides = max(0, DIE_SIDES + 1 - pyramid.levels) if self._thief_die else DIE_SIDES
            self._at_risk[pyramid] = loss * sides // DIE_SIDES
        return self._at_risk[pyramid]


def points_in(pyramid: Pyramid | None) -> int:
    return pyramid.points if pyramid else 0
