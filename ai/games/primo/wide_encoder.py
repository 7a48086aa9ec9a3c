"""Encodes the end of any seat's turn of Primo as the inputs of `grandmaster`'s network.

The inputs are those of `master`, followed by more about what the next hands can lay.
"""

import math
from typing import Final, final

from cardhall.ai.games.primo.encoder import KINDS, PrimoEncoder
from cardhall.ai.games.primo.key import kind
from cardhall.ai.search.odds import holding
from cardhall.engine.games.primo.cards import CARDS, HIGHEST, TAKE, TOP, Card, Row
from cardhall.engine.games.primo.fitting import has
from cardhall.engine.games.primo.rules import HAND_SIZE
from cardhall.engine.games.primo.state import PrimoState
from cardhall.engine.games.primo.view import PrimoView

_YELLOW: Final = [2 * value for value in range(HIGHEST, 0, -1)]
_LADDERS: Final = {
    "any": [_YELLOW],
    "same": [_YELLOW, [card - 1 for card in _YELLOW]],
    "alternate": [
        [card - (step + first) % 2 for step, card in enumerate(_YELLOW)] for first in (0, 1)
    ],
}
"""For each colour rule, the complete rows from 13 down to 1 that it allows, as orders. Each kind of
card is in exactly one of them, and fits only under its neighbour there."""
_LATER_RIVALS: Final = 3


@final
class _Table:
    """A summary of the rows: how many have each kind of card as their head and as their end."""

    def __init__(self, rows: list[Row], players: int, any_colour: bool) -> None:
        self.rows = rows.copy()
        self.heads, self.ends = [0] * KINDS, [0] * KINDS
        self.has_slot = False
        standing = []
        for row in rows:
            if row:
                self.heads[kind(row[0], any_colour)] += 1
                self.ends[kind(row[-1], any_colour)] += 1
                standing.append(row)
            else:
                self.has_slot = True
        # A Take frees a row's slot if the row has one card, or if the rest can be moved away first.
        left = right = 0
        for index, row in enumerate(standing):
            if self.ends[kind(row[0], any_colour)]:
                if index < players - 1:
                    left += 1
                if len(standing) - index < players:
                    right += 1
        self.freed_by_take = max(left, right)


@final
class WidePrimoEncoder(PrimoEncoder):
    def __init__(self, state: PrimoState, view: PrimoView) -> None:
        super().__init__(state, view)
        seat = self._seat
        self._hand_sizes = view.hand_sizes
        self._any_colour = state.rules.colours == "any"
        self._ladders = _LADDERS[state.rules.colours]
        self._known_hands = view.known_hands
        piles = view.known_piles
        self._upcoming = piles[seat][:HAND_SIZE]
        # Count the unseen cards whose place is not known.
        self._loose = self._unseen.copy()
        for other, pile in enumerate(piles):
            for card in pile if other == seat else pile + self._known_hands[other]:
                if card is not None:
                    self._loose[card.order] -= 1
        self._loose_count = sum(self._loose)
        self._drawing: dict[int, list[float]] = {}
        self._holding: dict[int, list[float]] = {}
        self._table: _Table | None = None

    def _describe(
        self, game: PrimoState, kept: list[Card], exchanged: tuple[Card, ...]
    ) -> list[int]:
        inputs = super()._describe(game, kept, exchanged)
        table, rival = self._table, self._next_rival(game)
        if table is None or table.rows != game.rows:
            table = self._table = _Table(game.rows, game.players, self._any_colour)
        self._describe_seats(game, rival, inputs)
        inputs.append(table.freed_by_take)
        heads, held = [0] * (HIGHEST + 1), [0] * (HIGHEST + 1)
        for row in game.rows:
            heads[row[0].number if row else 0] += 1
        for card in kept:
            held[card.number] += 1
        inputs += heads[3 : HIGHEST - 1]
        inputs += held[1:]
        # If the next opponent is the seat on turn, what is known of its hand is out of date. So
        # that hand is treated as newly drawn.
        theirs = self._drawn(HAND_SIZE) if rival == game.turn else self._held_by(rival)
        self._describe_chances(table, 0, theirs, inputs)
        self._describe_next_hand(game, table, kept, exchanged, inputs)
        return inputs

    def _describe_seats(self, game: PrimoState, rival: int, inputs: list[int]) -> None:
        seat, players = self._seat, game.players
        own, wait = game.cards_left(seat), (seat - game.turn - 1) % players
        inputs += [wait, int(wait == 0), int(game.turn == seat)]
        inputs += [min(len(game.piles[seat]), 1), min(len(game.piles[rival]), 1)]
        for step in range(1, _LATER_RIVALS + 1):
            left = game.cards_left((seat - step) % players) if step < players - 1 else own
            inputs.append(int(100 * (left - own) / math.sqrt(min(own, left) + 4)))

    def _describe_next_hand(
        self,
        game: PrimoState,
        table: _Table,
        kept: list[Card],
        exchanged: tuple[Card, ...],
        inputs: list[int],
    ) -> None:
        """Adds the inputs for the hand that the seat will have after drawing.

        It may know some of those cards, such as the ones that it put under its pile itself.
        """
        held = unknown = 0
        for card in kept:
            held |= 1 << kind(card, self._any_colour)
        if game.turn == self._seat:
            for coming in (self._upcoming + exchanged)[: max(0, HAND_SIZE - len(kept))]:
                if coming is None:
                    unknown += 1
                else:
                    held |= 1 << kind(coming, self._any_colour)
        inputs += [unknown, len(exchanged)]
        self._describe_chances(table, held, self._drawn(unknown), inputs)

    def _describe_chances(
        self, table: _Table, held: int, chances: list[float], inputs: list[int]
    ) -> None:
        """Adds the inputs for what a hand can expect to lay on these rows.

        The hand surely has the cards in the bit mask `held`, and any other card with the
        probability in `chances`.
        """
        top = 1.0 if has(held, TOP) else chances[TOP.order]
        take = 1.0 if has(held, TAKE) else chances[TAKE.order]
        laid = crowning = linked = 0.0
        idle, locked = 1.0, 0.0 if table.has_slot else 1.0
        joinless = 1.0
        for ladder in self._ladders:
            reach = previous = 0.0
            completing, covering, above = 1.0, 0, 0
            for card in ladder:
                chance = 1.0 if held >> card & 1 else chances[card]
                if table.heads[card]:
                    crowning += previous
                    joinless *= 1 - reach
                    if table.ends[above]:
                        locked = 0.0
                if table.ends[above]:
                    idle *= 1 - chance
                reach = chance if table.ends[above] else chance * reach
                laid += reach
                linked += chance * previous
                covering += table.heads[card] - table.ends[above]
                if not covering:
                    completing *= chance if above else chance * top
                previous, above = chance, card
            locked *= 1 - completing
        slot = 1 - locked * joinless * (1 - take if table.freed_by_take else 1.0)
        inputs += [
            int(100 * top),
            int(100 * take),
            int(100 * laid),
            int(100 * idle),
            int(100 * joinless),
            int(100 * crowning),
            int(100 * linked),
            int(100 * top * min(1.0, crowning)),
            int(100 * slot),
            int(100 * slot * crowning),
            int(100 * slot * linked),
            int(100 * slot * laid),
        ]

    def _drawn(self, count: int) -> list[float]:
        """Returns for each kind of card the chance that it is among `count` drawn cards."""
        if count not in self._drawing:
            self._drawing[count] = self._chances(count)
        return self._drawing[count]

    def _held_by(self, seat: int) -> list[float]:
        """Returns for each kind of card the chance that it is in an opponent's hand."""
        if seat not in self._holding:
            known = self._known_hands[seat]
            chances = self._chances(self._hand_sizes[seat] - len(known))
            for card in known:
                chances[kind(card, self._any_colour)] = 1.0
            self._holding[seat] = chances
        return self._holding[seat]

    def _chances(self, hand_size: int) -> list[float]:
        copies = [0] * KINDS
        for card in CARDS.values():
            copies[kind(card, self._any_colour)] += self._loose[card.order]
        return holding(copies, self._loose_count, hand_size)
