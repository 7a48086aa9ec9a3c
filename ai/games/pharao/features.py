"""The features by which `lookahead` scores a position in Oh, Pharao!"""

import math
from typing import Final

from cardhall.ai.games.pharao.builds import spans
from cardhall.ai.search.tactics import Feature
from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao.cards import JOKER, PHARAOH, THIEF
from cardhall.engine.games.pharao.state import PharaoState

_STANDING_WORTH: Final = 0.7
_HELD_WORTH: Final = 0.4
_POINTS_PER_LOGIT: Final = 30


def points(state: PharaoState, seat: int) -> float:
    return state.points[seat]


def standing(state: PharaoState, seat: int) -> float:
    """Returns the points of the seat's pyramids that are built but not yet scored."""
    total = 0
    for pyramid in state.pyramids[seat]:
        total += pyramid.points if pyramid else 0
    return total


def held(state: PharaoState, seat: int) -> float:
    """Returns the points of the best new pyramid that the seat could build from its hand."""
    best = 0
    for span in spans(None, state.hands[seat]):
        best = max(best, span[0])
    return best


def specials(state: PharaoState, seat: int) -> float:
    hand = state.hands[seat]
    return hand[JOKER.order] + hand[THIEF.order] + hand[PHARAOH.order]


def prospects(state: PharaoState, seat: int) -> float:
    """Estimates a seat's winning chance from each seat's score, pyramids and hand."""
    totals: list[float] = [*state.points]
    if not state.outcome:
        for player in range(state.players):
            totals[player] += _STANDING_WORTH * standing(state, player) + _HELD_WORTH * held(
                state, player
            )
    best = max(totals)
    odds = [math.exp((total - best) / _POINTS_PER_LOGIT) for total in totals]
    return odds[seat] / sum(odds)


FEATURES = (
    Feature("points", 0.001, points, N_("Points scored"), N_("Weight: Each point scored")),
    Feature(
        "standing",
        0.001,
        standing,
        N_("Points standing"),
        N_("Weight: Each point in its pyramids on the table"),
    ),
    Feature(
        "held",
        0.0005,
        held,
        N_("Points in hand"),
        N_("Weight: Each point of the best pyramid in its hand"),
    ),
    Feature(
        "specials",
        0.002,
        specials,
        N_("Special cards"),
        N_("Weight: Each joker, thief and Pharaoh in its hand"),
    ),
)
