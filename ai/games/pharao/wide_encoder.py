"""Encodes the end of any seat's turn of Oh, Pharao! as the inputs of `grandmaster`'s network.

The inputs are those of `master`, followed by more about the opponents and the display.
"""

import math
from collections.abc import Hashable
from typing import ClassVar, Final, final

from cardhall.ai.games.pharao.builds import spans
from cardhall.ai.games.pharao.encoder import GROWTH_INPUTS, PharaoEncoder, points_in
from cardhall.ai.games.pharao.greedy import worst_theft
from cardhall.ai.search.odds import holding
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao.cards import (
    END_CARD,
    HIGHEST,
    JOKER,
    NUMBERS,
    PHARAOH,
    THIEF,
    Card,
    Counts,
    count_cards,
    size_of,
)
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import FINAL_SCORING_LEVELS, LAST_FIELD
from cardhall.engine.games.pharao.state import PharaoState
from cardhall.engine.games.pharao.view import PharaoView

_MOST_RIVALS: Final = 3
_PER_RIVAL: Final = 14


@final
class _Rival:
    """The inputs that describe one opponent."""

    def __init__(self, now: list[int], growth: list[int]) -> None:
        self.now = now
        """What the opponent has."""
        self.growth = growth
        """The most that any of the opponent's sites could gain from the cards known to be held."""


@final
class WidePharaoEncoder(PharaoEncoder):
    version: ClassVar[int] = 2
    """Version 2 adds what each opponent could build with a few more cards."""

    def __init__(self, state: PharaoState, view: PharaoView) -> None:
        super().__init__(state, view)
        self._rivals = opponents(self._seat, state.players)
        self._known = [count_cards(hand) for hand in view.known_hands]
        # Count the unseen cards whose place is not known.
        loose = count_cards([card for card in view.unseen if card is not END_CARD])
        for rival in self._rivals:
            for card, copies in enumerate(self._known[rival]):
                loose[card] -= copies
        among = sum(loose)
        self._holding: list[list[float]] = [[] for _ in range(state.players)]
        for rival in self._rivals:
            known = self._known[rival]
            chances = holding(loose, among, view.hand_sizes[rival] - size_of(known))
            self._holding[rival] = [
                1.0 if known[card] else chance for card, chance in enumerate(chances)
            ]
        self._rivals_seen: dict[Hashable, _Rival] = {}
        self._owned = self._count_owned(state)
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
        shown = [0] * END_CARD.order
        for card in self._start.display:
            if card in game.display:
                shown[card.order] += 1
        inputs += shown[1:]
        # The closer the game is to its end, the more a lead counts.
        scale = 10 / math.sqrt(LAST_FIELD + 4 - game.overseer)
        field, growth = game.overseer, list[int]()
        for index, rival in enumerate(self._rivals):
            comes_first = index >= len(self._rivals) - wait
            own = game.pyramids[rival]
            if comes_first and (own[0] is not None or own[1] is not None):
                field += 1
            inputs += [
                int(comes_first),
                int(scale * (game.points[self._seat] - game.points[rival])),
            ]
            about = self._rival(game, rival)
            inputs += about.now
            growth += about.growth
        inputs += [0] * (_PER_RIVAL * (_MOST_RIVALS - len(self._rivals)))
        # `field` is where the overseer will be at the seat's next turn, if every opponent who plays
        # before then scores a pyramid.
        inputs += [field, int(field >= LAST_FIELD - 1), int(field >= LAST_FIELD)]
        self._describe_danger(game, hand, self._rivals[len(self._rivals) - wait :], shown, inputs)
        inputs += growth
        inputs += [0] * (GROWTH_INPUTS * (_MOST_RIVALS - len(self._rivals)))
        return inputs

    def _likely_display(self, game: PharaoState) -> list[float]:
        likely = self._shown
        for card in self._start.display:
            if card not in game.display:
                likely = likely.copy()
                likely[card.order] = 0.0
        return likely

    def _rival(self, game: PharaoState, rival: int) -> _Rival:
        """Returns the inputs for one opponent, which are cached since few actions change them."""
        first, second = game.pyramids[rival][0], game.pyramids[rival][1]
        size, loot = size_of(game.hands[rival]), self._loot(game, rival)
        key = (rival, first, second, size, loot)
        about = self._rivals_seen.get(key)
        if about is None:
            known, gain = self._known_now(game, rival, loot), 0
            for old in (first, second, None):
                for span in spans(old, known):
                    gain = max(gain, span[0] - points_in(old))
            now = [
                1,
                max(points_in(first), points_in(second)),
                min(points_in(first), points_in(second)),
                _final_points(first) + _final_points(second),
                self._risk(first) + self._risk(second),
                _jokers(first) + _jokers(second),
                size,
                size_of(known),
                known[JOKER.order],
                gain,
                int(100 * self._holding[rival][THIEF.order]),
                int(100 * self._holding[rival][PHARAOH.order]),
            ]
            growth = self._best_growth(game.pyramids[rival], known, max(0, size - size_of(known)))
            about = self._rivals_seen[key] = _Rival(now, growth)
        return about

    def _best_growth(self, own: list[Pyramid | None], known: Counts, unknown: int) -> list[int]:
        """Returns each input for a site's growth, at its highest over an opponent's sites."""
        best: list[int] = []
        self._describe_growth(None, known, unknown, self._shown, best)
        for pyramid in own:
            if pyramid:
                found: list[int] = []
                self._describe_growth(pyramid, known, unknown, self._shown, found)
                best = [max(best[index], value) for index, value in enumerate(found)]
        return best

    def _count_owned(self, game: PharaoState) -> Counts:
        """Counts the cards in the seat's hand and in its pyramids."""
        owned = game.hands[self._seat].copy()
        for pyramid in game.pyramids[self._seat]:
            for card in pyramid.cards if pyramid else []:
                owned[card.order] += 1
        return owned

    def _loot(self, game: PharaoState, rival: int) -> Card | None:
        """Returns the card that has been stolen from an opponent's pyramid since the start, if any.

        A search keeps no events. So this is a card of that pyramid which the seat has gained, or
        else the one that `greedy` would have stolen.
        """
        for site, whole in enumerate(self._start.pyramids[rival]):
            rest = game.pyramids[rival][site]
            if whole is None or whole is rest or rival == game.turn:
                continue
            owned = self._count_owned(game)
            for card in reversed(whole.beyond(rest)):
                if owned[card.order] > self._owned[card.order]:
                    return card
            _, value, joker = worst_theft(whole, self._partial)
            return JOKER if joker else NUMBERS[value]
        return None

    def _known_now(self, game: PharaoState, rival: int, loot: Card | None) -> Counts:
        """Returns the cards known to be in an opponent's hand, with those from any collapse."""
        before, now = self._start.pyramids[rival], game.pyramids[rival]
        if rival == game.turn and before != now:
            return [0] * END_CARD.order  # the opponent has probably built with those cards
        known = self._known[rival].copy()
        for site, whole in enumerate(before):
            fallen = whole.beyond(now[site]) if whole else []
            if len(fallen) > 1:
                for card in fallen:
                    known[card.order] += 1
                if loot and loot in fallen:
                    known[loot.order] -= 1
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
        thieves = float(shown[THIEF.order])
        for rival in coming:
            chance = 1 - (1 - self._holding[rival][THIEF.order]) * (1 - self._share[THIEF.order])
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
        bare = 0 if hand[PHARAOH.order] else self._risk(best)
        inputs += [
            best.top if best else 0,
            self._risk(best),
            int(100 * thieves),
            int(100 * safe),
            int(100 * spared),
            int(10 * (1 - safe) * bare),
            int(10 * (1 - spared) * bare),
            shown[THIEF.order] * bare if coming else 0,
            int(100 * jokers_lost),
        ]


def _final_points(pyramid: Pyramid | None) -> int:
    return pyramid.points if pyramid and pyramid.levels >= FINAL_SCORING_LEVELS else 0


def _jokers(pyramid: Pyramid | None) -> int:
    return sum(pyramid.jokers) if pyramid else 0
