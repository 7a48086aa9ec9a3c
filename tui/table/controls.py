"""Turns a player's clicks and keys at a table into actions.

To "pick" a spot is to click it, or to choose it with the keyboard. These classes use no widgets, so
they can be tested without a screen.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardhall.engine import Action, IllegalAction, View
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.cards import Face
from cardhall.tui.text.language import tell
from cardhall.tui.text.names import PlayerNames


def button(id: str) -> Spot:
    """Returns the spot that stands for the button with this id."""
    return Spot("choice", id=id)


@dataclass(frozen=True)
class Choice:
    """A button that the player can press at a table, such as "End turn"."""

    id: str
    key: str
    """The key that presses the button."""
    label: str
    press: Callable[[], Action | None]
    """The button's handler. It returns an action to take, or None if it only changes the screen."""
    primary: bool = False
    """Whether the button is highlighted as the most likely next step."""
    on_table: bool = False
    """Whether the game draws the button on the table itself. Otherwise it is in the footer."""

    @property
    def spot(self) -> Spot:
        return button(self.id)


class Controls(ABC):
    """The input state of a player who is putting an action together, such as their selected cards.

    Each game has a subclass. The screen makes a new instance after every action.
    """

    def __init__(
        self,
        view: View,
        names: PlayerNames,
        hands: Mapping[int, Sequence[Any]],
        seat: int,
        *,
        active: bool,
    ) -> None:
        self.view = view
        self.names = names
        self.seat = seat
        """The seat that is drawn at the bottom of the table, even if the view is a spectator's."""
        self.hands = hands
        """The hands to show face up, by seat. It is empty while people pass the keyboard on."""
        self.active = active
        """Whether the player may act now. If not, no card or place is highlighted."""
        self.refusal = ""
        """The message that says why the last pick was illegal, or "" if it was not."""
        self.clear()

    def pick(self, spot: Spot) -> Action | None:
        """Handles a click on a spot, and returns the legal action that this completes, if any.

        If the click selects cards that can be used in only one way, that action is returned at
        once. If the click is illegal, the result is None and `refusal` says why.
        """
        action = self.select(spot)
        if action or self.refusal:
            return action
        return self._only_use()

    def select(self, spot: Spot) -> Action | None:
        """Handles a click as `pick` does, but does not play a selection that has only one use."""
        self.refusal = ""
        choice = next((choice for choice in self.choices() if choice.spot == spot), None)
        try:
            action = choice.press() if choice else self._pick(spot)
            if action is not None:
                self.view.check(action)
        except IllegalAction as error:
            self.refusal = tell(error)
            return None
        return action

    def pick_again(self, spot: Spot) -> Action | None:
        """Handles the second click of a double click.

        On a selected card, it returns the selection's action if only one makes sense. Anywhere
        else it works like `select`.
        """
        if not self.carried(spot):
            return self.select(spot)
        sensible = self._sensible()
        return sensible[0] if len(sensible) == 1 else None

    def lift(self, source: Spot) -> Sequence[Face]:
        """Begins a drag at `source`, and returns the cards that should follow the pointer."""
        if self.can_drag(source) and not self.carried(source):
            self._lift(source)
        return self.carried(source)

    def drag(self, source: Spot, target: Spot) -> Action | None:
        """Handles a drag from one spot to another, and returns the action that it makes, if any.

        This is like clicking both spots, except that a source that is selected stays selected.
        """
        return self.select(target) if self.lift(source) else None

    def prepare(self, action: Action) -> Spot | None:
        """Selects what a legal action needs, and returns the spot whose click would complete it.

        A hint uses this to leave the player one click away from the suggested action.
        """
        self.clear()
        for spot in self.gestures(action):
            if self.select(spot):
                return spot
        return None

    def _lift(self, source: Spot) -> None:
        """Selects the spot at which a drag begins."""
        self.select(source)

    @abstractmethod
    def prompt(self) -> str:
        """Returns a sentence or two that tell the player what they can do now."""

    @abstractmethod
    def gestures(self, action: Action) -> Iterator[Spot]:
        """Yields the spots that a player would click, in order, to take an action.

        This must be a generator, because each click may change which buttons there are.
        """

    @abstractmethod
    def _pick(self, spot: Spot) -> Action | None:
        """Handles a click on a spot that is no button, and returns the action that it completes.

        The caller checks whether that action is legal. This method may also raise `IllegalAction`.
        """

    # A game in which every action takes a single click need not override the methods below.

    def choices(self) -> list[Choice]:
        """Returns the buttons that the player can press now."""
        return []

    def lit(self) -> set[Spot]:
        """Returns the spots where the selected cards can go, which the table highlights."""
        return set()

    def suggested(self) -> Spot | None:
        """Returns the spot to put the keyboard's cursor on, which is a legal next click."""
        return next(self.gestures(self.view.legal_actions()[0]))

    def can_drag(self, spot: Spot) -> bool:
        return False

    def carried(self, spot: Spot) -> Sequence[Face]:
        """Returns the selected cards if `spot` is selected and can be dragged, and else nothing."""
        return ()

    def shortcut(self, key: str) -> Spot | None:
        """Returns the spot that a key stands for, such as the first card for `1`, if any."""
        return None

    def clear(self) -> None:  # noqa: B027
        """Deselects everything. `__init__` calls this too, so it can set up a subclass's state."""

    def _sensible(self) -> Sequence[Action]:
        """Returns the distinct actions that a player could reasonably mean by the selection."""
        return ()

    def _only_use(self) -> Action | None:
        """Returns the action to take without a further click, if the selection has only one use."""
        return None


def hand_spots(hand: Sequence[Any], cards: Sequence[Any]) -> Iterator[Spot]:
    """Yields the spot of each of `cards` in a sorted hand. Equal cards get different spots."""
    for index, card in enumerate(cards):
        earlier_copies = cards[:index].count(card)
        yield Spot("hand", (hand.index(card) + earlier_copies,))
