"""The types in which a game states its ideas: rules of thumb that a person can use at the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardhall.engine import Action


@dataclass(frozen=True)
class Idea:
    """A rule of thumb. The bot `student` has a switch of the same name."""

    name: str
    label: str
    rule: str


class Plan(NamedTuple):
    """A line of play, with what its player can know about the position that it leads to."""

    view: Any
    """What the player knew before the line."""
    line: Sequence[Action]
    state: Any
    """A state after the line's quiet actions. Its hidden cards are made up, and must not be read.
    """
    last: Action | None
    """The action that ends the turn, reveals a card or asks a seat. None if the game ends first."""


@dataclass(frozen=True)
class Forecast:
    """A figure that is averaged over sampled deals, to show what follows from a line."""

    measure: Callable[[Any, int], float]
    """A function that plays on a state in which a seat has played the line, and measures it."""
    is_good: bool
    """Whether a higher figure is better for that seat."""
    least: float
    """The smallest difference between two lines that a player is told about."""


@dataclass(frozen=True)
class Fact:
    """Something that can be counted after a line, and that one of the ideas is about."""

    name: str
    idea: str
    count: Callable[[Plan, Plan], int | None]
    """A function that gives the number for a line, which is compared with a second line. It gives
    None if the first leaves the number open, or if the idea is not about such a pair."""
    weight: float
    """How much one more matters, compared with the other facts. It is negative if less is better.
    """
    forecast: Forecast | None = None
    """A figure that must favour the same line as the fact, or the fact explains nothing."""
    is_neutral: bool = False
    """Whether the fact is neither good nor bad by itself. It then applies if its number is above 0
    for the weaker line, and only its forecast speaks against that line."""


@dataclass(frozen=True)
class Theme:
    """A kind of puzzle."""

    name: str
    idea: str
    """The idea that its puzzles teach."""
    facts: tuple[str, ...] = ()
    """The facts in one of which the best line differs from a tempting one. Without any, the task is
    instead to reach the most that the game's `Goal` allows."""
    suits: Callable[[Any], bool] = lambda view: True
    """A function that tells whether a position may belong to this theme."""


@dataclass(frozen=True)
class School:
    """A game's ideas, and all that is built on them."""

    ideas: tuple[Idea, ...]
    student: Callable[[Any, frozenset[str]], Sequence[Action]]
    """A function that plans one action or more for a view, by the ideas with the given names."""
    facts: tuple[Fact, ...]
    themes: tuple[Theme, ...]
    """The kinds of puzzle. The first is that of the `Goal`. If a position suits several of the
    others, it belongs to the earliest."""

    def idea(self, name: str) -> Idea:
        return next(idea for idea in self.ideas if idea.name == name)

    def fact(self, name: str) -> Fact:
        return next(fact for fact in self.facts if fact.name == name)

    def theme(self, name: str) -> Theme:
        return next(theme for theme in self.themes if theme.name == name)
