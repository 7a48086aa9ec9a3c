"""What a game gives the app, which itself knows no particular game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from textual.geometry import Region

from cardhall.engine import Action
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import draw_closed_hand
from cardhall.tui.drawing.flights import Flight
from cardhall.tui.table.controls import Controls
from cardhall.tui.text.language import ngettext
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


def _paint_a_deck(canvas: Canvas) -> None:
    x, y = map(int, canvas.area.center)
    draw_closed_hand(canvas, Region(x - 10, y - 3, 21, 6), 7, 3)


def _points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score)


@dataclass(frozen=True)
class Presenter:
    """Only the first three are required."""

    controls: type[Controls]
    paint: Callable[[Canvas, Region, Any], None]
    """Draws the table as the controls' view shows it."""
    narrate: Callable[[Sequence[Any], PlayerNames], list[Line]]
    """Tells the events of one action."""
    tagline: str = ""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The game's own shortcuts, for the help."""
    paint_cover: Callable[[Canvas], None] = _paint_a_deck
    """Draws a few cards for the home screen."""
    card_name: Callable[[Any], str] = str
    flights: Callable[[Sequence[Any], Any], list[Flight]] = lambda events, view: []
    """The cards that one action's events move, given the view from before it."""
    phrase: Callable[[Action, PlayerNames], str] = lambda action, names: str(action)
    """An action in a few words."""
    gain: Callable[[Any, Sequence[Action]], str] = lambda view, line: ""
    """What a line of actions achieves from a view."""
    describe_score: Callable[[int], str] = _points
    lesson: Sequence[Task] = ()
