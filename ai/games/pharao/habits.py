"""The habits that give a player of Oh, Pharao! a style, and the actions that are easy to miss."""

from cardhall.ai.games.pharao.greedy import spare_cards
from cardhall.ai.search.tactics import Habit
from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import THIEF
from cardhall.engine.games.pharao.rules import HAND_SIZE
from cardhall.engine.games.pharao.view import PharaoView


def oversight(view: PharaoView, action: Action) -> Action:
    """Returns what a player does who overlooks `action`. Nobody forgets to score or defend."""
    if isinstance(action, act.Take):
        return act.DRAW
    if isinstance(action, act.Build | act.Swap | act.Thief):
        return act.Discard(spare_cards(view.held)[0]) if len(view.hand) > HAND_SIZE else act.END
    return action


def _levels_scored(view: PharaoView, action: Action) -> int:
    if not isinstance(action, act.Score):
        return 0
    return legality.pyramid_at(view, view.to_move, action.site).levels


def _is_safe_build(view: PharaoView, action: Action) -> bool:
    if not isinstance(action, act.Build):
        return False
    return not any(
        action.pyramid.without(value, joker).flaw()
        for value, joker in legality.loot(action.pyramid)
    )


def _misses_a_joker(view: PharaoView, action: Action) -> bool:
    return action.kind in ("end", "discard") and view.phase == "act" and bool(legality.swaps(view))


HABITS = (
    Habit(
        "missed_jokers",
        _misses_a_joker,
        N_("Turns ended while a joker could be won"),
        N_("Missing jokers"),
    ),
    Habit(
        "low_pyramids",
        lambda view, action: _levels_scored(view, action) == 2,
        N_("Pyramids scored at two levels"),
        N_("Low pyramids"),
    ),
    Habit(
        "tall_pyramids",
        lambda view, action: _levels_scored(view, action) > 2,
        N_("Pyramids scored at three levels or more"),
        N_("Tall pyramids"),
    ),
    Habit(
        "thefts",
        lambda view, action: isinstance(action, act.Thief),
        N_("Thieves played"),
        N_("Stealing"),
    ),
    Habit(
        "thieves",
        lambda view, action: action == act.Take(THIEF),
        N_("Thieves taken from the display"),
        N_("Taking Thieves"),
    ),
    Habit(
        "safe_builds",
        _is_safe_build,
        N_("Builds that no single theft brings down"),
        N_("Building safely"),
    ),
    Habit(
        "swaps",
        lambda view, action: isinstance(action, act.Swap),
        N_("Jokers won"),
        N_("Winning jokers"),
    ),
)
