"""What a game gives the app, which itself knows no particular game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from textual.geometry import Region

from cardhall.engine import Action
from cardhall.engine.core.messages import N_
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import FACE_DOWN, draw_fan
from cardhall.tui.drawing.effects import Effect
from cardhall.tui.drawing.flights import Flight
from cardhall.tui.drawing.geometry import centred
from cardhall.tui.table.controls import Controls
from cardhall.tui.text.language import ngettext
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Narrator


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
class GoalWords:
    """For puzzles and the live coach. The numbers are those of the game's `Goal`."""

    task: Callable[[Any, int], str]
    """What is to be achieved from a view."""
    shortfall: Callable[[int, int], str]
    """What was achieved, and what was possible."""
    ideas: Mapping[str, str]
    """By the kind of the next action, a hint that does not give it away."""


def _paint_a_deck(canvas: Canvas) -> None:
    canvas.fill(canvas.area, canvas.palette.felt)
    draw_fan(canvas, centred(canvas.area, 20, 4), 8, 3, FACE_DOWN)


def _paint_felt(canvas: Canvas, area: Region, horizon: int) -> None:
    canvas.fill(area, canvas.palette.felt)
    canvas.fill(area.split_horizontal(horizon - area.y)[1], canvas.palette.well)


def _points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score)


@dataclass(frozen=True)
class Presenter:
    """Only the first three are required."""

    controls: type[Controls]
    paint: Callable[[Canvas, Region, Any], None]
    """Draws the table as the controls' view shows it."""
    narrate: Narrator
    tagline: str = ""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The game's own shortcuts, for the help."""
    paint_cover: Callable[[Canvas], None] = _paint_a_deck
    """For the home screen."""
    paint_scenery: Callable[[Canvas, Region, int], None] = _paint_felt
    """The game's world with nothing in it. The number is the first line of its ground."""
    examples: Mapping[str, Callable[[Canvas], None]] = field(default_factory=dict)
    """The pictures of the rules page, by the name in its `<!-- picture: NAME -->`."""
    card_name: Callable[[Any], str] = str
    flights: Callable[[Sequence[Any], Any], list[Flight]] = lambda events, view: []
    """The cards that one action's events move, given the view from before it."""
    effects: Callable[[Sequence[Any], Any], list[Effect]] = lambda events, view: []
    """The same for what deserves a celebration or an alarm."""
    phrase: Callable[[Action, PlayerNames], str] = lambda action, names: str(action)
    """An action in a few words."""
    gain: Callable[[Any, Sequence[Action]], str] = lambda view, line: ""
    """What a line of actions achieves from a view."""
    explain: Callable[[Any, Sequence[Action], PlayerNames], str] = lambda view, line, names: ""
    """What a player may wonder about that line, beyond its gain."""
    describe_score: Callable[[int], str] = _points
    describe_lead: Callable[[int], str] = _points
    """The difference of two scores."""
    score_parts: Callable[[Any, int], str] = lambda view, seat: ""
    """What a seat's final score is made of."""
    ending: Callable[[Any, PlayerNames], str] = lambda view, names: ""
    """Why the game is over."""
    race: str = N_("Points, turn by turn")
    """The heading of the result's chart."""
    lesson: Sequence[Task] = ()
    goal: GoalWords | None = None
