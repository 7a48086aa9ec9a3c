"""What a game tells a learner: its actions in small steps, and its views as numbers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar

from cardhall.engine import Action, View

T = TypeVar("T")
DONE = "done"
"""The step that ends a list of cards."""

Menu: TypeAlias = dict[str, "Action | Callable[[], Menu]"]
"""The steps that are allowed now. Each completes an action, or leads to a menu that is not empty.

That menu is made only when its step is taken, since a hand can allow a million actions.
"""
StepsOf: TypeAlias = Callable[[Any], Sequence[str]]
"""The steps of an action after its kind. No action's steps may be the beginning of another's."""


@dataclass(frozen=True)
class ObservationField:
    """A part of an observation: `size` numbers from a view, none of them negative."""

    name: str
    size: int
    most: int
    """The number that is observed as 1, as is any larger one."""
    read: Callable[[Any], Sequence[int]]
    """It may leave out zeros at the end, such as those for seats that this table lacks."""


@dataclass(frozen=True)
class Spaces:
    """Trained policies depend on the order of `steps` and of `fields`, so neither may change."""

    steps: tuple[str, ...]
    menu: Callable[[Any], Menu]
    """The first steps of the seat to move, from its view."""
    fields: tuple[ObservationField, ...]


def menu_of(actions: Iterable[Action], steps_of: StepsOf) -> Menu:
    """The menu that leads to just these actions. Its steps are their kinds."""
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
    by_step = defaultdict(list)
    for steps, action in sequences:
        by_step[steps[0]].append((steps[1:], action))
    return {
        step: partial(_branch, rest) if rest[0][0] else rest[0][1] for step, rest in by_step.items()
    }


def places_after(view: View, seat: int) -> int:
    """How far `seat` sits after the viewer. Counted so, one policy can play in any seat."""
    assert view.seat is not None
    return (seat - view.seat) % view.players


def from_own_seat(view: View, by_seat: Sequence[T]) -> list[T]:
    return [*by_seat[view.seat :], *by_seat[: view.seat]]


def one_hot(index: int) -> list[int]:
    return [0] * index + [1]


def tally(groups: Iterable[Iterable[int]], kinds: int) -> list[int]:
    """For each group of cards in turn, its copies of each kind. As integers, cards count from 1."""
    counts: list[int] = []
    for cards in groups:
        before = len(counts) - 1
        counts += [0] * kinds
        for card in cards:
            counts[before + card] += 1
    return counts


def seat_fields(seats: int, largest_hand: int) -> tuple[ObservationField, ...]:
    """What every game shows of a table of up to so many seats."""
    return (
        ObservationField("seats", seats, 1, lambda view: [1] * view.players),
        ObservationField("turn", seats, 1, lambda view: one_hot(places_after(view, view.turn))),
        ObservationField(
            "hand_sizes", seats, largest_hand, lambda view: from_own_seat(view, view.hand_sizes)
        ),
    )
