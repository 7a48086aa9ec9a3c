"""Identifies the positions within a turn of Primo that a search may treat as the same."""

from collections.abc import Hashable
from typing import Final

from cardhall.ai.games.primo.candidates import has_slot_to_use
from cardhall.engine.games.primo.cards import TAKE, Card
from cardhall.engine.games.primo.state import PrimoState

_CARD_BITS: Final = 5
_PILE_BITS: Final = 7


def key(state: PrimoState, start: PrimoState) -> Hashable:
    """Returns a value that is equal for equivalent positions of the turn that `start` is in.

    Only a row's head and end decide what fits it, and its slot matters only to a Take. Rows, hand
    and piles are each packed into one integer, which is quick to hash.
    """
    any_colour = state.rules.colours == "any"
    codes = [
        kind(row[0], any_colour) << _CARD_BITS | kind(row[-1], any_colour) if row else 0
        for row in state.rows
    ]
    if TAKE not in state.hand:
        codes.sort()
    rows = hand = piles = 0
    for code in codes:
        rows = (rows << (2 * _CARD_BITS)) | code
    for card in state.hand:
        hand = hand << _CARD_BITS | kind(card, any_colour)
    for pile in state.piles:
        piles = piles << _PILE_BITS | len(pile)
    return rows, hand, piles, handed_on(state, start), has_slot_to_use(state)


def kind(card: Card, any_colour: bool) -> int:
    """Returns the card's order, or that of its number in yellow if colours do not matter."""
    return 2 * card.number if any_colour and card.number else card.order


def handed_on(state: PrimoState, start: PrimoState) -> int:
    """Returns the number that a Take has put on the next player's pile since `start`, or 0."""
    following = (state.turn + 1) % state.players
    pile = state.piles[following]
    return pile[0].number if len(pile) > len(start.piles[following]) else 0
