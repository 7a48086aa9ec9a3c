"""The interface for turning the end of a turn into the inputs of a network."""

from abc import ABC, abstractmethod
from typing import ClassVar

from cardhall.engine import Action, State
from cardhall.engine.binaries import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoder(ABC):
    """A converter from end-of-turn positions to a network's inputs, for one seat in one search.

    A subclass is constructed from the state where the search begins, and the seat's view of it. It
    is given full states, but no input may depend on a card that the seat cannot see.
    """

    version: ClassVar[int] = 1
    """The version of the inputs. A new version may only add inputs at the end, so that weights
    for an earlier one can still be used."""

    @abstractmethod
    def inputs(self, state: State, action: Action) -> list[int]:
        """Encodes the position in which `action` ends a turn, before any card is drawn."""
