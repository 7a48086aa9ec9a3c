"""Encodes the end of any seat's turn of Oh, Pharao! as the inputs of `grandmaster`'s network.

The inputs are those of `master`, followed by more about the opponents and the display.
"""

import math
from collections.abc import Hashable
from typing import Final, cast, final

from cardhall.ai.games.pharao.beliefs import odds
from cardhall.ai.games.pharao.builds import spans
from cardhall.ai.games.pharao.encoder import PharaoEncoder, points_in
from cardhall.ai.games.pharao.greedy import worst_theft
from cardhall.ai.search.beliefs import holding
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao.cards import (
    END_CARD,
    HIGHEST,
    JOKER,
    PHARAOH,
    THIEF,
    Counts,
    count_cards,
)
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import FINAL_SCORING_LEVELS, LAST_FIELD
from cardhall.engine.games.pharao.state import PharaoState
from cardhall.engine.games.pharao.view import PharaoView

_MOST_RIVALS: Final = 3
_PER_RIVAL: Final = 14
_THIEF: Final = int(THIEF)
_PHARAOH: Final = int(PHARAOH)


@final
class WidePharaoEncoder(PharaoEncoder):
    def __init__(self, state: PharaoState, seat: int, infers: bool) -> None:
        super().__init__(state, seat, infers)
        view = cast(PharaoView, state.view(seat))
        self._rivals = opponents(seat, state.players)
        self._known = [count_cards(hand) for hand in view.known_hands]
        by_seat = odds(view) if infers else [[1.0] * END_CARD] * state.players
        # Count the unseen cards whose place is not known.
        loose = count_cards([card for card in view.unseen if card is not END_CARD])
        for rival in self._rivals:
            for card, copies in enumerate(self._known[rival]):
                loose[card] -= copies
        among = sum(loose)
        self._holding: list[list[float]] = [[] for _ in range(state.players)]
        for rival in self._rivals:
            known = self._known[rival]
            likely = [copies * by_seat[rival][card] for card, copies in enumerate(loose)]
            chances = holding(likely, among, view.hand_sizes[rival] - sum(known))
            self._holding[rival] = [
                1.0 if known[card] else chance for card, chance in enumerate(chances)
            ]
        self._rivals_seen: dict[Hashable, list[int]] = {}
        self._setting += [
            int(state.rules.trading),
            int(state.rules.forced_scoring),
            int(state.players == 2),
            state.discard.count(THIEF),
        ]
        self._setting += [1000 * copies // max(1, among) for copies in loose[1 : HIGHEST + 1]]

    def _describe(self, game: PharaoState, hand: Counts) -> list[int]:
        inputs = super()._describe(game, hand)
        wait = (self._seat - game.turn - 1) % game.players
        inputs += [wait, int(wait == 0), int(game.turn == self._seat)]
        shown = [0] * END_CARD
        for card in self._start.display:
            if card in game.display:
                shown[card] += 1
        inputs += shown[1:]
        # The closer the game is to its end, the more a lead counts.
        scale = 10 / math.sqrt(LAST_FIELD + 4 - game.overseer)
        field = game.overseer
        for index, rival in enumerate(self._rivals):
            comes_first = index >= len(self._rivals) - wait
            own = game.pyramids[rival]
            if comes_first and (own[0] is not None or own[1] is not None):
                field += 1
            inputs += [
                int(comes_first),
                int(scale * (game.points[self._seat] - game.points[rival])),
            ]
            inputs += self._rival(game, rival)
        inputs += [0] * (_PER_RIVAL * (_MOST_RIVALS - len(self._rivals)))
        # `field` is where the overseer will be at the seat's next turn, if every opponent who plays
        # before then scores a pyramid.
        inputs += [field, int(field >= LAST_FIELD - 1), int(field >= LAST_FIELD)]
        self._describe_danger(game, hand, self._rivals[len(self._rivals) - wait :], shown, inputs)
        return inputs

    def _rival(self, game: PharaoState, rival: int) -> list[int]:
        """Returns the inputs for one opponent, which are cached since few actions change them."""
        first, second = game.pyramids[rival][0], game.pyramids[rival][1]
        size = sum(game.hands[rival])
        key = (rival, first, second, size)
        if key not in self._rivals_seen:
            known, gain = self._known_now(game, rival), 0
            for old in (first, second, None):
                for span in spans(old, known):
                    gain = max(gain, span[0] - points_in(old))
            self._rivals_seen[key] = [
                1,
                max(points_in(first), points_in(second)),
                min(points_in(first), points_in(second)),
                _final_points(first) + _final_points(second),
                self._risk(first) + self._risk(second),
                _jokers(first) + _jokers(second),
                size,
                sum(known),
                known[JOKER],
                gain,
                int(100 * self._holding[rival][_THIEF]),
                int(100 * self._holding[rival][_PHARAOH]),
            ]
        return self._rivals_seen[key]

    def _known_now(self, game: PharaoState, rival: int) -> Counts:
        """Returns the cards known to be in an opponent's hand, with those from any collapse."""
        before, now = self._start.pyramids[rival], game.pyramids[rival]
        if rival == game.turn and before != now:
            return [0] * END_CARD  # the opponent has probably built with those cards
        known = self._known[rival].copy()
        for site, whole in enumerate(before):
            fallen = whole.beyond(now[site]) if whole else []
            if whole and len(fallen) > 1 and rival != game.turn:
                _, value, joker = worst_theft(whole, self._partial)
                loot = JOKER if joker else value
                for card in fallen:
                    known[card] += 1
                if loot in fallen:
                    known[loot] -= 1
        return known

    def _describe_danger(
        self, game: PharaoState, hand: Counts, coming: list[int], shown: Counts, inputs: list[int]
    ) -> None:
        """Adds the inputs for the threat to the seat's pyramids before its next turn.

        `coming` has the opponents who play before that turn.
        """
        own = game.pyramids[self._seat]
        best = own[1] if points_in(own[1]) > points_in(own[0]) else own[0]
        safe = spared = 1.0
        thieves = float(shown[_THIEF])
        for rival in coming:
            chance = 1 - (1 - self._holding[rival][_THIEF]) * (1 - self._share[_THIEF])
            thieves += chance
            safe *= 1 - chance
            decoy = 0
            for other in self._rivals:
                if other != rival:
                    theirs = game.pyramids[other]
                    decoy = max(decoy, points_in(theirs[0]), points_in(theirs[1]))
            if points_in(best) >= decoy:
                spared *= 1 - chance
        jokers_lost = 0.0
        for pyramid in own:
            if pyramid:
                for level, jokers in enumerate(pyramid.jokers):
                    if not jokers:
                        continue
                    for rival in coming:
                        jokers_lost += jokers * self._holding[rival][pyramid.base + level]
        bare = 0 if hand[_PHARAOH] else self._risk(best)
        inputs += [
            best.top if best else 0,
            self._risk(best),
            int(100 * thieves),
            int(100 * safe),
            int(100 * spared),
            int(10 * (1 - safe) * bare),
            int(10 * (1 - spared) * bare),
            shown[_THIEF] * bare if coming else 0,
            int(100 * jokers_lost),
        ]


def _final_points(pyramid: Pyramid | None) -> int:
    return pyramid.points if pyramid and pyramid.levels >= FINAL_SCORING_LEVELS else 0


def _jokers(pyramid: Pyramid | None) -> int:
    return sum(pyramid.jokers) if pyramid else 0
