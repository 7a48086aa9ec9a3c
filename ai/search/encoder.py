"""What a game tells the search that a learned value guides."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from cardhall.engine import Action, State
from cardhall.engine.binaries import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoder(ABC):
    """Looks at one turn of one seat, and is made from a state in which that seat is to move.

    The states are full ones, yet no result may depend on a card that the seat cannot see.
    """

    @abstractmethod
    def choices(self, state: State, last: Action | None) -> list[Action]:
        """The actions worth trying after `last`, which may rule out other orders of the same."""

    @abstractmethod
    def key(self, state: State) -> Hashable:
        """Equal for states of this turn that are as good as each other."""

    @abstractmethod
    def ends_turn(self, state: State, action: Action) -> bool: ...

    @abstractmethod
    def inputs(self, state: State, action: Action) -> list[int]:
        """What the network sees of a turn that `action` ends, before any card is drawn.

        Whoever changes these must train the weights again.
        """
