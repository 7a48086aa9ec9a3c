"""The rules of the games. The names exported here are public; see docs/reference/engine.md."""

# This import comes first, because it decides whether the other modules are loaded compiled.
from cardhall.engine import binaries  # noqa: F401
from cardhall.engine.core.action import Action
from cardhall.engine.core.errors import BadInput, IllegalAction
from cardhall.engine.core.protocol import Event, Outcome, View
from cardhall.engine.core.state import State
from cardhall.engine.games import from_position, new_game
from cardhall.engine.records import Record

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
