"""Which positions within a turn of Oh, Pharao! are as good as each other."""

from collections.abc import Hashable
from typing import Final

from cardhall.engine.games.pharao.cards import JOKER, PHARAOH, TAX, THIEF
from cardhall.engine.games.pharao.state import PharaoState

SPECIALS: Final = [JOKER, THIEF, TAX, PHARAOH]


def key(state: PharaoState, start: PharaoState) -> Hashable:
    hand = 0
    for copies in state.held:
        hand = hand << 4 | copies
    parts: list[object] = [state.phase, state.scored, hand, specials_left(state, start)]
    for own in state.pyramids:
        parts += own
    return tuple(parts)


def specials_left(state: PharaoState, start: PharaoState) -> int:
    """How many kinds of special card that were on display at `start` still are.

    Cards that have come up since exist only in a sampled world, so they must not count.
    """
    left = 0
    for card in SPECIALS:
        left += card in start.display and card in state.display
    return left
