"""Describes a game for reinforcement learning: actions as small steps, and views as numbers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar

from cardhall.engine import Action, View
from cardhall.engine.core.card import BaseCard

T = TypeVar("T")
DONE = "done"
"""The name of the step that ends a list of cards within an action."""

Menu: TypeAlias = dict[str, "Action | Callable[[], Menu]"]
"""The steps that an agent may take now, each mapped to the action that it completes or to a
function that makes the next menu, which is never empty.

Menus are made only when they are needed, since a hand can allow a million actions.
"""
StepsOf: TypeAlias = Callable[[Any], Sequence[str]]
"""A function that lists the steps of an action that follow its kind. No action's steps may be a
prefix of another's."""


@dataclass(frozen=True)
class ObservationField:
    """One part of an observation: `size` numbers from a view, none of them negative."""

    name: str
    size: int
    most: int
    """The number that the field's values are divided by. Any larger value is observed as 1."""
    read: Callable[[Any], Sequence[int]]
    """The function that reads the values from a view. It may leave out zeros at the end, such as
    those for seats that the table lacks."""


@dataclass(frozen=True)
class Spaces:
    """A game's action space and observation space, for reinforcement learning.

    Trained policies depend on the order of `steps` and of `fields`, so neither may change.
    """

    steps: tuple[str, ...]
    menu: Callable[[Any], Menu]
    """The function that gives the steps with which a view's seat can begin an action."""
    fields: tuple[ObservationField, ...]


def menu_of(actions: Iterable[Action], steps_of: StepsOf) -> Menu:
    """Builds the menu that leads to exactly these actions. Its first steps are their kinds."""
    by_kind = defaultdict(list)
    for action in actions:
        by_kind[action.kind].append(action)
    return {
        kind: partial(_menu_after_kind, alike, steps_of) if steps_of(alike[0]) else alike[0]
        for kind, alike in by_kind.items()
    }


def _menu_after_kind(actions: list[Action], steps_of: StepsOf) -> Menu:
    return _branch([(steps_of(action), action) for action in actions])


def _branch(sequences: list[tuple[Sequence[str], Action]]) -> Menu:
    """Groups actions by their next step, given each with the steps that it still needs."""
    by_step = defaultdict(list)
    for steps, action in sequences:
        by_step[steps[0]].append((steps[1:], action))
    menu: Menu = {}
    for step, onward in by_step.items():
        steps_left, action = onward[0]
        menu[step] = partial(_branch, onward) if steps_left else action
    return menu


def places_after(view: View, seat: int) -> int:
    """Returns how many places `seat` sits after the viewer, so a policy works in any seat."""
    assert view.seat is not None
    return (seat - view.seat) % view.players


def from_own_seat(view: View, by_seat: Sequence[T]) -> list[T]:
    """Rotates a list by seat, so that the viewer's entry comes first."""
    return [*by_seat[view.seat :], *by_seat[: view.seat]]


def one_hot(index: int) -> list[int]:
    """Returns a one-hot list without its trailing zeros."""
    return [0] * index + [1]


def tally(groups: Iterable[Iterable[BaseCard]], kinds: int) -> list[int]:
    """Counts the copies of each kind in each group of cards, and joins the counts in one list."""
    counts: list[int] = []
    for cards in groups:
        before = len(counts) - 1
        counts += [0] * kinds
        for card in cards:
            counts[before + card.order] += 1
    return counts


def seat_fields(seats: int, largest_hand: int) -> tuple[ObservationField, ...]:
    """Makes the observation fields that all games share, for a table of up to `seats` seats."""
    return (
        ObservationField("seats", seats, 1, lambda view: [1] * view.players),
        ObservationField("turn", seats, 1, lambda view: one_hot(places_after(view, view.turn))),
        ObservationField(
            "hand_sizes", seats, largest_hand, lambda view: from_own_seat(view, view.hand_sizes)
        ),
    )
