"""How a network sees the end of a turn."""

from abc import ABC, abstractmethod
from typing import ClassVar

from cardhall.engine import Action, State
from cardhall.engine.binaries import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoder(ABC):
    """It serves one seat in one search. It is made from the state where that begins, the seat, and
    whether to draw conclusions from what the others did.

    The states are full ones, yet no result may depend on a card that the seat cannot see.
    """

    version: ClassVar[int] = 1
    """Files of weights name it, and are refused once it has changed."""

    @abstractmethod
    def inputs(self, state: State, action: Action) -> list[int]:
        """For a turn that `action` ends, before any card is drawn."""
