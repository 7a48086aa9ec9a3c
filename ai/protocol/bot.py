"""The base class that every bot extends, and the functions that create and seed a bot."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import ClassVar, Protocol

from cardhall.ai.protocol.parameters import Parameter, Value
from cardhall.engine import Action, View
from cardhall.engine.core.errors import unknown


class Bot(ABC):
    """The base class of all bots. An instance plays one seat in one game.

    Its choices should depend only on its parameters, the view and `rng`, so that games repeat.
    """

    _retired: ClassVar[tuple[str, ...]] = ()
    """The parameters that this bot has lost. Stored bots may name them, to no effect."""

    def __init__(self, **values: object) -> None:
        vars(self).update(read_values(self.parameters(), values, self._retired))

    @abstractmethod
    def choose(self, view: View, rng: Random) -> Action | str | Sequence[Action | str]:
        """Returns one of `view.legal_actions()`, or a list of actions that begins with one.

        A list is played up to the first action that reveals a card or asks another seat.
        """

    def analyse(self, view: View, rng: Random) -> Mapping[Action, float]:
        """Returns the bot's value for each action, higher being better. By default it is empty."""
        return {}

    @classmethod
    def parameters(cls, game: str | None = None) -> dict[str, Parameter]:
        """Returns the parameters that apply to `game`, or those of all games if it is None."""
        attributes = {
            name: value for base in cls.__mro__[::-1] for name, value in vars(base).items()
        }
        return {name: value for name, value in attributes.items() if isinstance(value, Parameter)}

    @classmethod  # noqa: B027
    def _import_libraries(cls) -> None:
        """Imports the slow libraries that the bot needs, before its time starts to count."""


class BotMaker(Protocol):
    """Anything that can make instances of one bot, with its parameters set for a game."""

    def create(self, game: str) -> Bot: ...


def make_bot(kind: type[Bot], values: Mapping[str, object]) -> Bot:
    """Creates a bot, and sets its parameter values before its `__init__` runs.

    A bot's own `__init__` can therefore read them without taking any arguments.
    """
    bot = kind.__new__(kind)
    vars(bot).update(values)
    kind.__init__(bot)
    return bot


def read_values(
    parameters: Mapping[str, Parameter], given: Mapping[str, object], retired: Collection[str] = ()
) -> dict[str, Value]:
    """Checks and converts the values given for parameters, whose names may be in any case.

    Values for `retired` parameters are dropped.
    """
    declared, values = {name.casefold(): name for name in parameters}, {}
    for key, value in given.items():
        name = key if key in parameters else declared.get(key.casefold())
        if name is not None:
            values[name] = parameters[name].read(name, value)
        elif key.casefold() not in retired:
            raise unknown("Unknown parameter {name!r}.", key, parameters)
    return values


def decision_rng(key: str, seat: int, number: int) -> Random:
    """Makes a bot's random generator for the action with this `number` in a game.

    Each decision has a generator of its own, so that a game can be repeated from any point. The
    key can be worked out from the generator's state, so a user's bot gets only `seed_for_user`.
    """
    # Random hashes a text seed with SHA-512, so the result does not depend on PYTHONHASHSEED.
    return Random(f"{key}/{seat}/{number}")


def seed_for_user(rng: Random) -> int:
    """Derives the seed of a plug-in's or program's generator, from which no deal can be found."""
    return rng.getrandbits(128)
