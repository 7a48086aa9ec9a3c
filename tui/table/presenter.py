"""What a game gives the app, which itself knows no particular game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from textual.geometry import Region

from cardhall.engine import Action
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.flights import Flight
from cardhall.tui.table.controls import Controls
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.words import Line


@dataclass(frozen=True)
class Task:
    """One step of a lesson. The learner sits in seat 0."""

    text: str
    """At most two lines of 76 cells."""
    actions: Sequence[str]
    """The start of each action's notation. Those of other seats play by themselves."""
    position: dict[str, Any] | None = None
    """None goes on from the step before."""


@dataclass(frozen=True)
class Presenter:
    tagline: str
    keys: dict[str, str]
    """The game's own shortcuts, for the help."""
    controls: type[Controls]
    paint: Callable[[Canvas, Region, Any], None]
    """Draws the table as the controls' view shows it."""
    paint_cover: Callable[[Canvas], None]
    """Draws a few cards for the home screen."""
    narrate: Callable[[Sequence[Any], PlayerNames], list[Line]]
    """Tells the events of one action."""
    card_name: Callable[[Any], str]
    flights: Callable[[Sequence[Any], Any], list[Flight]]
    """The cards that one action's events move, given the view from before it."""
    phrase: Callable[[Action, PlayerNames], str]
    """An action in a few words."""
    gain: Callable[[Any, Sequence[Action]], str]
    """What a line of actions achieves from a view, in one sentence."""
    describe_score: Callable[[int], str]
    lesson: Sequence[Task]
