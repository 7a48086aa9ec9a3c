"""Identifies the positions within a turn of Oh, Pharao! that a search may treat as the same."""

from collections.abc import Hashable
from typing import Final

from cardhall.engine.games.pharao.cards import JOKER, PHARAOH, TAX, THIEF
from cardhall.engine.games.pharao.state import PharaoState

SPECIALS: Final = [JOKER, THIEF, TAX, PHARAOH]


def key(state: PharaoState, start: PharaoState) -> Hashable:
    """Returns a value that is equal for equivalent positions of the turn that `start` is in."""
    hand = 0
    for copies in state.held:
        hand = hand << 4 | copies
    parts: list[object] = [state.phase, state.scored, hand, specials_left(state, start)]
    for own in state.pyramids:
        parts += own
    return tuple(parts)


def specials_left(state: PharaoState, start: PharaoState) -> int:
    """Counts the kinds of special card that were on display at `start` and still are.

    Cards that have been turned up since exist only in a sampled state, so they must not count.
    """
    left = 0
    for card in SPECIALS:
        if card in start.display and card in state.display:
            left += 1
    return left
