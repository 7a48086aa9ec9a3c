"""What a click or a key means at a table. Plain classes, tested without a screen."""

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
    """The spot of the choice with this id."""
    return Spot("choice", id=id)


@dataclass(frozen=True)
class Choice:
    """A button under the table. Pressing it gives an action, or changes what is selected."""

    id: str
    key: str
    label: str
    press: Callable[[], Action | None]
    primary: bool = False
    on_table: bool = False
    """Whether the game draws it, and not the footer."""

    @property
    def spot(self) -> Spot:
        return button(self.id)


class Controls(ABC):
    """One decision in the making. New controls are made after every action."""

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
        """The one at the near side of the table. The view may be a spectator's."""
        self.hands = hands
        """By seat, those that are shown. Between people at one keyboard, none is."""
        self.active = active
        """Whether the player may act now. If not, nothing lights up."""
        self.refusal = ""
        self.clear()

    def pick(self, spot: Spot) -> Action | None:
        """The legal action that picking `spot` completes. If it is refused, `refusal` says why."""
        action = self.select(spot)
        return action if action or self.refusal else self._only_use()

    def select(self, spot: Spot) -> Action | None:
        """Like `pick`, but a selection that has only one use stays in the hand."""
        self.refusal = ""
        choice = next((each for each in self.choices() if each.spot == spot), None)
        try:
            action = choice.press() if choice else self._pick(spot)
            if action is not None:
                self.view.check(action)
        except IllegalAction as error:
            self.refusal = tell(error)
            return None
        return action

    def pick_again(self, spot: Spot) -> Action | None:
        """The second half of a double click: plays the selection if it has one sensible place."""
        if not self.carried(spot):
            return self.select(spot)
        sensible = self._sensible()
        return sensible[0] if len(sensible) == 1 else None

    def lift(self, source: Spot) -> Sequence[Face]:
        """Begins a drag, and returns the cards that come along."""
        if self.can_drag(source) and not self.carried(source):
            self._lift(source)
        return self.carried(source)

    def drag(self, source: Spot, target: Spot) -> Action | None:
        """The same as picking both, except that it never drops the source from the selection."""
        return self.select(target) if self.lift(source) else None

    def prepare(self, action: Action) -> Spot | None:
        """Selects all that a legal action needs, and returns the spot that then completes it."""
        self.clear()
        return next((spot for spot in self.gestures(action) if self.select(spot)), None)

    def _lift(self, source: Spot) -> None:
        self.select(source)

    @abstractmethod
    def prompt(self) -> str:
        """What the player can do now, in a sentence or two."""

    @abstractmethod
    def gestures(self, action: Action) -> Iterator[Spot]:
        """The spots to pick for an action. Lazy, since each pick may change the buttons."""

    @abstractmethod
    def _pick(self, spot: Spot) -> Action | None: ...

    # A game in which one click makes an action needs none of the rest.

    def choices(self) -> list[Choice]:
        return []

    def lit(self) -> set[Spot]:
        """The places where the selection can go."""
        return set()

    def suggested(self) -> Spot | None:
        """Something legal to pick next, for the keyboard's cursor."""
        return next(self.gestures(self.view.legal_actions()[0]))

    def can_drag(self, spot: Spot) -> bool:
        return False

    def carried(self, spot: Spot) -> Sequence[Face]:
        """The selected cards, if `spot` is among them and can be dragged."""
        return ()

    def shortcut(self, key: str) -> Spot | None:
        """The spot that a key picks directly."""
        return None

    def clear(self) -> None:  # noqa: B027
        """Puts the selection back."""

    def _sensible(self) -> Sequence[Action]:
        """The different things that make sense to do with the selection."""
        return ()

    def _only_use(self) -> Action | None:
        """What must be meant by the selection, if there is nothing else to do with it."""
        return None


def hand_spots(hand: Sequence[Any], cards: Sequence[Any]) -> Iterator[Spot]:
    """Where `cards` are in a sorted hand."""
    for count, card in enumerate(cards):
        yield Spot("hand", (hand.index(card) + cards[:count].count(card),))
