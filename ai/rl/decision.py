"""Lets an agent put an action together step by step, in the environment or as a trained bot."""

import operator
import reprlib
from collections.abc import Callable
from functools import cache, cached_property
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardhall.ai.games import TACTICS
from cardhall.ai.search.spaces import Menu
from cardhall.engine import Action, BadInput, IllegalAction, View
from cardhall.engine.core.errors import Refused

Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]
"""What an agent sees before a step: the arrays `observation` and `action_mask`."""
_MOST_REPEATS = 8
"""The number that the counts of steps taken so far are divided by in an observation."""


class Layout:
    """The positions of a game's steps in the action mask, and of its fields in an observation."""

    def __init__(self, game: str) -> None:
        spaces = TACTICS[game].spaces
        if spaces is None:
            raise BadInput("This game has no steps and observations for reinforcement learning.")
        self.spaces = spaces
        self.numbers = {step: number for number, step in enumerate(spaces.steps)}
        self.slices: dict[str, slice] = {}
        most: list[int] = []
        parts = [(field.name, field.size, field.most) for field in spaces.fields]
        for name, size, largest in [*parts, ("steps", len(spaces.steps), _MOST_REPEATS)]:
            self.slices[name] = slice(len(most), len(most) + size)
            most += [largest] * size
        self.most = np.array(most, np.float32)
        """For each entry of an observation, the count that is scaled to 1."""


@cache
def layout_of(game: str) -> Layout:
    return Layout(game)


class AgentDecision:
    """An action that an agent is putting together from steps.

    It is made from a view alone, so no observation or mask can give away a hidden card.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._menu: Menu = layout_of(view.game).spaces.menu(view) if view.is_to_move else {}
        self._taken: list[str] = []

    def observe(self) -> Observation:
        return {"observation": self.numbers(), "action_mask": self.mask()}

    def numbers(self) -> NDArray[np.float32]:
        """Encodes the view, and the steps that have been taken so far, as numbers from 0 to 1."""
        layout = layout_of(self._view.game)
        counts = self._counts.copy()
        taken = counts[layout.slices["steps"]]
        for step in self._taken:
            taken[layout.numbers[step]] += 1
        return np.asarray(np.minimum(counts / layout.most, 1))

    def mask(self) -> NDArray[np.int8]:
        """Returns 1 for each step that the agent may take now, and 0 for each other."""
        numbers = layout_of(self._view.game).numbers
        mask = np.zeros(len(numbers), np.int8)
        for step in self._menu:
            mask[numbers[step]] = 1
        return mask

    def take(self, number: object) -> Action | None:
        """Takes a step, and any forced steps after it. Returns the action once it is complete."""
        step = self._read(number)
        while not isinstance(onward := self._menu[step], Action):
            self._taken.append(step)
            self._menu = onward()
            if len(self._menu) > 1:
                return None
            (step,) = self._menu
        return onward

    def _read(self, number: object) -> str:
        numbers = layout_of(self._view.game).numbers
        try:
            given = operator.index(number)  # type: ignore[arg-type]
        except TypeError:
            given = None
        for step in self._menu:
            if numbers[step] == given:
                return step
        raise IllegalAction(
            "The mask does not allow the step {given}. Allowed: {allowed}.",
            given=reprlib.repr(number) if given is None else given,
            allowed=", ".join(
                f"{numbers[step]} ({step})" for step in numbers if step in self._menu
            ),
        )

    @cached_property
    def _counts(self) -> NDArray[np.float32]:
        layout = layout_of(self._view.game)
        counts = np.zeros_like(layout.most)
        for field in layout.spaces.fields:
            start, values = layout.slices[field.name].start, field.read(self._view)
            counts[start : start + len(values)] = values
        return counts


def choose(view: View, policy: Callable[[Observation], SupportsIndex]) -> Action:
    """Asks `policy` for one step after another, as the environment does, and returns the action."""
    if not view.is_to_move:
        raise (Refused.GAME_OVER if view.outcome else Refused.NOT_YOUR_TURN).refusal()
    decision = AgentDecision(view)
    while (action := decision.take(policy(decision.observe()))) is None:
        pass
    return action
