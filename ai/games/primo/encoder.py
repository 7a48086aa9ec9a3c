"""Encodes the end of a turn of Primo as the inputs of `master`'s network.

The shipped weights depend on these inputs, so they must never change.
"""

import math
from typing import Final, cast

from cardhall.ai.games.primo.candidates import towards_complete_row
from cardhall.ai.games.primo.key import handed_on
from cardhall.ai.search.encoder import Encoder
from cardhall.engine import Action, State
from cardhall.engine.games.primo.actions import Exchange
from cardhall.engine.games.primo.cards import CARDS, HIGHEST, TAKE, TOP, Card, Row
from cardhall.engine.games.primo.fitting import FITTINGS, has
from cardhall.engine.games.primo.rules import HAND_SIZE
from cardhall.engine.games.primo.state import PrimoState
from cardhall.engine.games.primo.view import PrimoView

KINDS: Final = len(CARDS) + 1
"""The length of a list that is indexed by `card.order`, which counts from 1."""
_NUMBER_KINDS: Final = [card for card in CARDS.values() if card.number]


class PrimoEncoder(Encoder):
    """The encoder for `master` in Primo. It keeps sets of numbers and of cards as bit masks."""

    def __init__(self, state: PrimoState, view: PrimoView) -> None:
        rules, seat = state.rules, view.seat
        assert seat is not None
        self._start = state
        self._seat = seat
        self._fitting = FITTINGS[rules.colours]
        hidden = view.unseen
        self._unseen = [0] * KINDS
        for card in hidden:
            self._unseen[card.order] += 1
        self._hidden = max(1, len(hidden))
        self._rows: list[Row] = []
        self._about_rows: list[int] = []
        self._setting = [
            state.players,
            int(state.players == 2),
            int(rules.colours == "same"),
            int(rules.colours == "alternate"),
            int(rules.top_cards == "many"),
            int(rules.jam == "end"),
            self._per_mille(self._unseen[TOP.order]),
            self._per_mille(self._unseen[TAKE.order]),
        ]

    def inputs(self, state: State, action: Action) -> list[int]:
        game = cast(PrimoState, state)
        kept = list(game.hands[self._seat])
        exchanged = action.cards if isinstance(action, Exchange) and game.turn == self._seat else ()
        for card in exchanged:
            kept.remove(card)
        return self._describe(game, kept, exchanged)

    def _describe(
        self, game: PrimoState, kept: list[Card], exchanged: tuple[Card, ...]
    ) -> list[int]:
        inputs = self._setting.copy()
        inputs += [
            min(len(game.piles[self._seat]), HAND_SIZE - len(kept)),
            0 if game.laid else game.idle + 1,
            int(game.laid == 0),
        ]
        self._describe_race(game, inputs)
        # All exchanges of one hand leave the same rows.
        if game.rows != self._rows:
            self._rows, self._about_rows = game.rows.copy(), []
            self._describe_rows(game.rows, self._about_rows)
        inputs += self._about_rows
        self._describe_hand(kept, game.rows, inputs)
        return inputs

    def _describe_race(self, game: PrimoState, inputs: list[int]) -> None:
        """Adds the inputs that compare how many cards the seat and its opponents have left."""
        own, following = game.cards_left(self._seat), game.cards_left(self._next_rival(game))
        fewest, total = following, 0
        for seat in range(game.players):
            if seat != self._seat:
                fewest = min(fewest, game.cards_left(seat))
                total += game.cards_left(seat)
        # The closer the game is to its end, the more a lead counts.
        scale = 100 / math.sqrt(min(own, fewest) + 4)
        inputs += [
            int(scale * (fewest - own)),
            int(scale * (following - own)),
            int(scale * (total / (game.players - 1) - own)),
            int(scale),
        ]
        for left in (own, following, fewest):
            inputs += [min(left, 3), min(left, HAND_SIZE), min(left, 2 * HAND_SIZE)]
        given = handed_on(game, self._start) if game.turn == self._seat else 0
        inputs += [int(given > 0), int(given == HIGHEST), given]

    def _describe_rows(self, rows: list[Row], inputs: list[int]) -> None:
        """Adds the inputs for the rows, and for the chance that an unseen card fits them."""
        fitting = self._fitting
        ends, heads = [0] * (HIGHEST + 1), [0] * (HIGHEST + 1)
        empty = joins = lone = covered = playable = freeing = joined = 0
        for row in rows:
            if not row:
                empty += 1
                continue
            head, end = row[0].number, row[-1].number
            heads[head] += 1
            ends[end] += 1
            covered |= (2 << head) - (1 << end)  # the bits from `end` to `head`
            playable |= fitting.below(row[-1])
            for slot, other in enumerate(rows):
                if not other:
                    continue
                if fitting.fits(other[0], row[-1]) and not joined >> slot & 1:
                    joins += 1
                    joined |= 1 << slot
                    break
        for value in range(1, HIGHEST + 1):
            lone += min(heads[value], ends[value])
            if 1 < value < HIGHEST and ends[value + 1] and heads[value - 1]:
                freeing |= 1 << value
        gaps = ((2 << HIGHEST) - 2) & ~covered  # the numbers that no row has
        if _count(gaps) == 1 and not gaps >> HIGHEST:
            freeing |= gaps
        completes = not gaps and towards_complete_row(rows, fitting) is not None
        fitting_cards = freeing_cards = second_cards = crowning_cards = 0
        for card in _NUMBER_KINDS:
            copies, value = self._unseen[card.order], card.number
            if has(playable, card):
                fitting_cards += copies
                freeing_cards += copies * (freeing >> value & 1)
            elif value < HIGHEST - 1 and ends[value + 2]:
                second_cards += copies
            if heads[value - 1]:
                crowning_cards += copies
        free = empty + joins + int(completes)
        inputs += [empty, joins, int(completes), min(free, 1), min(free, 2), lone]
        inputs += [min(_count(gaps), 2), _count(gaps), int(ends[1] == len(rows))]
        for cards in (fitting_cards, freeing_cards, second_cards, crowning_cards):
            inputs.append(self._per_mille(cards))
        inputs += ends[1:]
        inputs += [heads[1], heads[2], heads[HIGHEST - 1], heads[HIGHEST]]

    def _describe_hand(self, kept: list[Card], rows: list[Row], inputs: list[int]) -> None:
        """Adds the inputs for the runs in the cards kept, and for how near they are to the rows."""
        fitting = self._fitting
        ends = heads = playable = 0
        for row in rows:
            if row:
                ends |= 1 << row[-1].number
                heads |= 1 << row[0].number
                playable |= fitting.below(row[-1])
        held = linked = run = longest = laid = links = numbers = total = 0
        tops, takes = kept.count(TOP), kept.count(TAKE)
        for card in reversed(kept):
            value = card.number
            if not value:
                continue
            numbers += 1
            total += value
            if has(playable, card):
                laid += 1
                playable |= fitting.below(card)
            if not held >> value & 1:
                run = run + 1 if has(linked, card) else 1
                if run > 1:
                    links += 1
                longest = max(longest, run)
            held |= 1 << value
            linked |= fitting.below(card)
        inputs += [numbers, _count(held), total, tops, min(tops, 1), takes, links, longest, laid]
        inputs += [
            _count(held & (held >> 2) & ~(held >> 1)),  # pairs with one number missing between
            _count(held & (ends >> 1)),  # numbers 1, 2 and 3 below the end of a row
            _count(held & (ends >> 2)),
            _count(held & (ends >> 3)),
            _count(held & ends),
            _count(held & (heads << 1)),  # numbers that a Top could lay above a row
            min(tops, _count(held & (heads << 1))),
            (held >> HIGHEST) & 1,  # whether it holds a 13, a 12 and a 1
            (held >> (HIGHEST - 1)) & 1,
            (held >> 1) & 1,
        ]

    def _next_rival(self, game: PrimoState) -> int:
        """Returns the first opponent who has a turn after the current one."""
        following = (game.turn + 1) % game.players
        return following if following != self._seat else (following + 1) % game.players

    def _per_mille(self, cards: int) -> int:
        return 1000 * cards // self._hidden


def _count(bits: int) -> int:
    """Counts the bits that are set."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
