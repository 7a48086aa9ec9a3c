"""The habits that give a player of Primo a style, and the actions that are easy to miss."""

from cardhall.ai.search.tactics import Habit
from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import END, Exchange, Move, Play, Top
from cardhall.engine.games.primo.view import PrimoView


def oversight(view: PrimoView, action: Action) -> Action:
    """Returns what a player does who overlooks `action`, which is to end the turn.

    Nobody overlooks the first action of a turn, an empty slot, or the last cards of a game.
    """
    obvious = legality.may_exchange(view) or not all(view.rows) or not view.pile_size
    return END if isinstance(action, Play | Move | Top) and not obvious else action


def _stops_early(view: PrimoView, action: Action) -> bool:
    return action == END and not legality.may_exchange(view) and bool(legality.plays(view))


HABITS = (
    Habit(
        "early_stops", _stops_early, N_("Turns ended while a card still fits"), N_("Stopping early")
    ),
    Habit(
        "exchanges",
        lambda view, action: isinstance(action, Exchange),
        N_("Exchanges"),
        N_("Exchanging"),
    ),
    Habit(
        "passes",
        lambda view, action: action == END and legality.may_exchange(view),
        N_("Hands kept by passing"),
        N_("Passing"),
    ),
    Habit(
        "moves", lambda view, action: isinstance(action, Move), N_("Row moves"), N_("Moving rows")
    ),
    Habit(
        "tops",
        lambda view, action: isinstance(action, Top) and bool(action.cards),
        N_("Tops put to use"),
        N_("Using Tops"),
    ),
    Habit(
        "empty_hands",
        lambda view, action: action == END and not view.hand,
        N_("Turns that shed the whole hand"),
        N_("Emptying the hand"),
    ),
)
