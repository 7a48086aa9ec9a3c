"""Infers from the opponents' play which cards they probably hold in Oh, Pharao!"""

from collections.abc import Callable
from typing import Final

from cardhall.ai.search.beliefs import after_drawing, after_keeping
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao.cards import END_CARD, PHARAOH, THIEF
from cardhall.engine.games.pharao.rules import SITES
from cardhall.engine.games.pharao.state import PharaoState
from cardhall.engine.games.pharao.view import PharaoView

_KEEPING: Final = [
    0.0,
    0.37,
    0.3,
    0.29,
    0.27,
    0.33,
    0.33,
    0.38,
    0.41,
    0.58,
    0.32,
    1.0,
    0.01,
    1.0,
    0.0,
]
"""For each card, how often `master` still holds it at the end of a turn. These figures and
`_THIEF_KEPT` were counted in 80 games of self-play at three seats."""
_THIEF_KEPT: Final = (1.0, 0.5, 0.12)
"""How often `master` keeps a Thief if it has nothing to rob, only a small pyramid to rob, or a
larger one."""
_SMALL_PYRAMID: Final = 14
_TYPICAL_HAND: Final = 5
"""The typical size of a hand at the moment when a card is drawn into it."""
_PHARAOH_SAVED: Final = {"thief": 0.1, "tax": 0.25}
"""Guesses at how often a player who holds a Pharaoh still allows a Thief or a Tax. `master` never
does."""


def odds(view: PharaoView) -> list[list[float]]:
    """Returns how much likelier than by chance each seat holds each card, given its play."""
    unseen = [0] * (END_CARD + 1)
    for card in view.unseen:
        if card is not END_CARD:
            unseen[card] += 1
    found = [[1.0] * len(unseen) for _ in range(view.players)]
    points = [[0] * len(SITES) for _ in range(view.players)]
    attack = "thief"
    for event in view.events:
        kind, seat = event.kind, event.seat
        if kind in ("build", "collapse", "score"):
            points[seat][event.site] = (
                event.pyramid.points if event.pyramid and kind != "score" else 0
            )
        elif kind in _PHARAOH_SAVED:
            attack = kind
        elif seat == view.seat:
            continue
        elif kind in ("draw", "refill"):
            found[seat] = after_drawing(found[seat], 1, _TYPICAL_HAND)
        elif kind == "allow":
            found[seat][PHARAOH] *= _PHARAOH_SAVED[attack]
        elif kind == "end":
            target = max([max(points[other]) for other in opponents(seat, view.players)])
            keeping = _KEEPING.copy()
            if target > _SMALL_PYRAMID:
                keeping[THIEF] = _THIEF_KEPT[2]
            else:
                keeping[THIEF] = _THIEF_KEPT[1 if target else 0]
            found[seat] = after_keeping(found[seat], keeping, unseen)
    return found


def likelihood(view: PharaoView) -> Callable[[PharaoState], float]:
    """Returns a function that weighs a sampled state by how well it fits the opponents' play."""
    by_seat, others = odds(view), opponents(view.to_move, view.players)

    def weight(world: PharaoState) -> float:
        product = 1.0
        for seat in others:
            for card, copies in enumerate(world.hands[seat]):
                for _ in range(copies):
                    product *= by_seat[seat][card]
        return product

    return weight
