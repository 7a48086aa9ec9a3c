"""What a click or a key means at a table. Plain classes, tested without a screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from cardhall.engine import Action, IllegalAction, View
from cardhall.tui.canvas import Spot
from cardhall.tui.words import Cast


@dataclass(frozen=True)
class Choice:
    """A button under the table. Pressing it gives an action, or changes what is selected."""

    key: str
    label: str
    press: Callable[[], Action | None]
    primary: bool = False

    @property
    def spot(self) -> Spot:
        return Spot("choice", (ord(self.key),))


class Controls(ABC):
    """One decision in the making. New controls are made after every action."""

    def __init__(self, view: View, cast: Cast, *, active: bool) -> None:
        self.view = view
        self.cast = cast
        self.active = active
        """Whether the player may act now. If not, nothing lights up."""
        self.refusal = ""

    def pick(self, spot: Spot) -> Action | None:
        """The legal action that picking `spot` completes. If it is refused, `refusal` says why."""
        self.refusal = ""
        choice = next((each for each in self.choices() if each.spot == spot), None)
        try:
            action = choice.press() if choice else self._pick(spot)
            if action is not None:
                self.view.check(action)
        except IllegalAction as error:
            self.refusal = str(error)
            return None
        return action

    def drag(self, source: Spot, target: Spot) -> Action | None:
        """The same as picking both, except that it never drops the source from the selection."""
        if not self.can_drag(source):
            return None
        if not self.is_selected(source):
            self._lift(source)
        return self.pick(target) if self.is_selected(source) else None

    def automatic(self) -> Action | None:
        """An answer that the player need not be asked for."""
        return None

    def _lift(self, source: Spot) -> None:
        self.pick(source)

    @abstractmethod
    def prompt(self) -> str:
        """What the player can do now, in one line of at most 78 cells."""

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @abstractmethod
    def lit(self) -> set[Spot]:
        """The places where the selection can go."""

    @abstractmethod
    def is_selected(self, spot: Spot) -> bool: ...

    @abstractmethod
    def can_drag(self, spot: Spot) -> bool: ...

    @abstractmethod
    def shortcut(self, key: str) -> Spot | None:
        """The spot that a key picks directly."""

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def _pick(self, spot: Spot) -> Action | None: ...
