"""The protocol that every bot follows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random

from cardhall.ai.protocol.parameters import Parameter, Value
from cardhall.engine import Action, View
from cardhall.engine.core.errors import unknown


class Bot(ABC):
    """Plays one seat in one game. A choice depends only on the parameters, the view and `rng`."""

    def __init__(self, **values: object) -> None:
        vars(self).update(read_values(self.parameters(), values))

    @abstractmethod
    def choose(self, view: View, rng: Random) -> Action:
        """One of `view.legal_actions()`."""

    def analyse(self, view: View, rng: Random) -> Mapping[Action, float]:
        """Values by action, higher being better. A bot that has none returns nothing."""
        return {}

    @classmethod
    def parameters(cls, game: str | None = None) -> dict[str, Parameter]:
        """The parameters that apply to `game`, or to any game."""
        attributes = {name: each for base in cls.__mro__[::-1] for name, each in vars(base).items()}
        return {name: each for name, each in attributes.items() if isinstance(each, Parameter)}

    @classmethod  # noqa: B027
    def _import_libraries(cls) -> None:
        """Imports what its module leaves out so that the app starts quickly."""


def make_bot(kind: type[Bot], values: Mapping[str, object]) -> Bot:
    """The values go in first, so that a bot's own __init__ takes no arguments yet sees them."""
    bot = kind.__new__(kind)
    vars(bot).update(values)
    kind.__init__(bot)
    return bot


def read_values(
    parameters: Mapping[str, Parameter], given: Mapping[str, object]
) -> dict[str, Value]:
    declared, values = {name.casefold(): name for name in parameters}, {}
    for key, value in given.items():
        name = key if key in parameters else declared.get(key.casefold())
        if name is None:
            raise unknown("Unknown parameter {name!r}.", key, parameters)
        values[name] = parameters[name].read(name, value)
    return values


def decision_rng(key: str, seat: int, number: int) -> Random:
    """The randomness for a game's `number`-th action, so that a game can repeat from any point."""
    # A text seed goes through SHA-512: no PYTHONHASHSEED, and no way back to the key.
    return Random(f"{key}/{seat}/{number}")
