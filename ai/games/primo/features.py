"""The features by which `lookahead` scores a position in Primo."""

import math

from cardhall.ai.search.tactics import Feature
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.state import PrimoState


def shed(state: PrimoState, seat: int) -> float:
    return -len(state.hands[seat]) - len(state.piles[seat])


def rivals(state: PrimoState, seat: int) -> float:
    """Returns the mean number of cards that the seat's opponents have left."""
    scores = state.scores()
    return (scores[seat] - sum(scores)) / (state.players - 1)


def out(state: PrimoState, seat: int) -> float:
    return state.outcome.share(seat) if state.outcome else 0.0


def gaps(state: PrimoState, seat: int) -> float:
    """Counts the slots that are empty, or that moving one whole row would free."""
    ends = [row[-1].number for row in state.rows if row]
    heads = [row[0].number + 1 for row in state.rows if row]
    joins = sum(min(ends.count(number), heads.count(number)) for number in set(ends))
    return len(state.rows) - len(ends) + joins


def openings(state: PrimoState, seat: int) -> float:
    """Counts the different numbers that could be laid under a row."""
    return len({row[-1].number for row in state.rows if row} - {1})


def prospects(state: PrimoState, seat: int) -> float:
    """Estimates a seat's winning chance from the cards that each seat has left."""
    if state.outcome:
        return state.outcome.share(seat)
    odds = [math.exp(score / 4) for score in state.scores()]
    return odds[seat] / sum(odds)


FEATURES = (
    Feature(
        "shed", 1.0, shed, N_("Shedding cards"), N_("Weight: Each card fewer in its hand and pile")
    ),
    Feature(
        "rivals",
        1.0,
        rivals,
        N_("Others' cards"),
        N_("Weight: Each card that the average opponent has left"),
    ),
    Feature("out", 50.0, out, N_("Going out"), N_("Weight: Winning the game")),
    Feature(
        "gaps",
        -1.0,
        gaps,
        N_("Gaps left open"),
        N_("Weight: Each slot that the next player finds empty or can free with one move"),
    ),
    Feature(
        "openings",
        -0.3,
        openings,
        N_("Openings left"),
        N_("Weight: Each different number that the next player could lay under a row"),
    ),
)
