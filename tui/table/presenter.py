"""The interface through which the app shows a game, without knowing which game it is."""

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
    """The instruction for the learner. It must fit into two lines of 76 cells."""
    actions: Sequence[str]
    """The actions of this step, each as the first words of its notation, such as "take" for any
    Take. The actions of other seats are played automatically."""
    position: dict[str, Any] | None = None
    """The position at which the step starts, or None to continue from the previous step."""


@dataclass(frozen=True)
class GoalWords:
    """The sentences in which puzzles and the live coach talk about the goal of a turn.

    The game's `Goal` measures a turn by a number, such as the cards shed in Primo.
    """

    task: Callable[[Any, int], str]
    """A function that states a puzzle's task, given the view and the number to reach."""
    shortfall: Callable[[int, int], str]
    """A function that compares the number that the player reached with the best possible one."""
    ideas: Mapping[str, str]
    """For each kind of action, a hint that names the kind without giving away the exact action."""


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
    """Everything that the app needs to draw one game and to talk about it.

    Most fields are functions. Only `controls`, `paint` and `narrate` are required.
    """

    controls: type[Controls]
    """The class that turns the player's clicks into this game's actions."""
    paint: Callable[[Canvas, Region, Any], None]
    """A function that draws the table into a region, given the controls with their view."""
    narrate: Narrator
    tagline: str = ""
    """A sentence that describes the game on the home screen."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The game's own shortcut keys, each with a description for the help screen."""
    paint_cover: Callable[[Canvas], None] = _paint_a_deck
    """A function that draws the game's picture on the home screen."""
    paint_scenery: Callable[[Canvas, Region, int], None] = _paint_felt
    """A function that draws a backdrop in the game's style, given a region and the horizon's y."""
    examples: Mapping[str, Callable[[Canvas], None]] = field(default_factory=dict)
    """The functions that draw the rules page's pictures, one for each `<!-- picture: NAME -->`."""
    card_name: Callable[[Any], str] = str
    flights: Callable[[Sequence[Any], Any], list[Flight]] = lambda events, view: []
    """A function that lists the cards to animate, given an action's events and the earlier view."""
    effects: Callable[[Sequence[Any], Any], list[Effect]] = lambda events, view: []
    """A function that lists the banners to show, given an action's events and the earlier view."""
    phrase: Callable[[Action, PlayerNames], str] = lambda action, names: str(action)
    """A function that describes an action in a few words, as a hint lists it."""
    gain: Callable[[Any, Sequence[Action]], str] = lambda view, line: ""
    """A function that says in a sentence what a sequence of actions achieves, from a given view."""
    explain: Callable[[Any, Sequence[Action], PlayerNames], str] = lambda view, line, names: ""
    """A function that gives the reasons for a suggested sequence of actions, for the Why dialog."""
    describe_score: Callable[[int], str] = _points
    """A function that puts a score into words, such as "36 points"."""
    describe_lead: Callable[[int], str] = _points
    """A function that puts the difference between two scores into words."""
    score_parts: Callable[[Any, int], str] = lambda view, seat: ""
    """A function that breaks down a seat's final score, given the last view and the seat."""
    ending: Callable[[Any, PlayerNames], str] = lambda view, names: ""
    """A function that says why the game has ended, given the last view."""
    race: str = N_("Points, turn by turn")
    """The heading of the chart on the result screen, which shows how the scores developed."""
    lesson: Sequence[Task] = ()
    """The steps of the game's interactive tutorial, if it has one."""
    goal: GoalWords | None = None
    """The wording for puzzles and the live coach, or None if the game has no puzzles."""
