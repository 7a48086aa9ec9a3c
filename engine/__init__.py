"""The rules of the games. The names exported here are public; see docs/engine.md."""

from cardhall.engine import build  # noqa: F401  # first, since it decides how the rest is loaded
from cardhall.engine.errors import BadInput, IllegalAction
from cardhall.engine.games import from_position, new_game
from cardhall.engine.protocol import Action, Event, Outcome, View
from cardhall.engine.records import Record
from cardhall.engine.state import State

__all__ = [
    "Action",
    "BadInput",
    "Event",
    "IllegalAction",
    "Outcome",
    "Record",
    "State",
    "View",
    "from_position",
    "new_game",
]
